version: 2
vary:
  where: [BusStop, Town, Beach]
  nights: { from: 1, to: 3 }
  hour: [{ from: 1100, wait: 300 }, { from: 1400, wait: 480 }, { from: 1700, wait: 660 }]
objective: >-
  After $nights more night(s), be on the $where map at some time from $hour.from to $(hour.from + 200). Go to bed
  in good time until then.
tags: [calendar, portable]
difficulty: medium
save: new
setup:
  time: 600
  withoutSave:
    date: { season: spring, day: 5 }
    clear: [{ from: [56, 15], to: [79, 29] }]
success: location is $where and daysPlayed == start.daysPlayed + $nights and time >= $hour.from
fail: >-
  passedOut or daysPlayed > start.daysPlayed + $nights
  or (daysPlayed == start.daysPlayed + $nights and time > $(hour.from + 200))
kits: []
limits: { decisions: 18, days: 4 }
solution:
  - { do: sleep, times: $nights }
  - { do: wait, minutes: $(hour.wait - 60) }
  - { do: travel, location: $where }
  - { do: wait, minutes: 60 }
decoys:
  goes today:
    - { do: travel, location: $where }
    - { do: wait, minutes: $hour.wait }
  sleeps a night too many:
    - { do: sleep, times: $(nights + 1) }
    - { do: travel, location: $where }
    - { do: wait, minutes: $hour.wait }
