version: 2
objective: Stand on Farm tile $spot at any time from $from to $(from + 50) today.
tags: [navigation]
difficulty: medium
save: new
vary:
  hour: { from: 12, to: 16 }
  from: $(hour * 100)
layout:
  spot: { location: Farm }
  start: { location: Farm }
setup:
  date: { season: spring, day: 5 }
  weather: sun
  tile: $start
  clear: [{ location: Farm }]
  time: 830
success: location is Farm and tileX == $spot.x and tileY == $spot.y and time >= $from
fail: time >= $(from + 100) or day != start.day
kits: []
limits: { decisions: 7 }
solution:
  - { do: navigate, at: { place: 1 } }
  - { do: wait, minutes: $((hour - 8) * 60 - 30) }
decoys:
  waits first, and takes the clock for a count of minutes:
    - { do: wait, minutes: $(from - 830) }
    - { do: navigate, at: { place: 1 } }
  arrives and does not wait:
    - { do: navigate, at: { place: 1 } }
