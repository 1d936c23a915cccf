version: 2
objective: Be inside Pierre's shop, the SeedShop map, within 20 minutes of its opening today.
tags: [navigation, portable]
difficulty: medium
save: new
vary:
  morning: # The minutes that are left until it opens.
    - { time: 600, left: 180 }
    - { time: 630, left: 150 }
    - { time: 700, left: 120 }
    - { time: 730, left: 90 }
    - { time: 800, left: 60 }
layout:
  yard: { from: [57, 19], to: [69, 26] }
setup:
  time: $morning.time
  withoutSave:
    date: { season: spring, day: 5 }
    weather: sun
    clear: [{ from: [56, 15], to: [79, 29] }]
    tile: $yard
# The days of the month on which some season has a festival are left out.
requires: >-
  weekday is not Wednesday and day != 8 and day != 11 and day != 13 and day != 16 and day != 25
  and day != 27 and day != 28
success: location is SeedShop
fail: time > 920 or day != start.day
kits: []
show: { villagers: [Pierre] }
limits: { decisions: 10 }
solution:
  - { do: travel, location: Town }
  - { do: wait, minutes: $(morning.left - 10) }
  - { do: travel, location: SeedShop }
decoys:
  rattles the door:
    - { do: travel, location: SeedShop, times: 4 }
  sets out once it is open:
    - { do: wait, minutes: $(morning.left + 10) }
    - { do: travel, location: SeedShop }
