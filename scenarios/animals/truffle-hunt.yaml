version: 2
objective: >-
  Pick up a Truffle, and then have $pig back in the Barn with its animal door closed, all today. A pig digs
  for truffles outdoors. Animals go out through an open door by day, and come home through it at 1700.
tags: [animals]
difficulty: medium
save: new
vary:
  pig: [Hamlet, Rosie, Barley]
  time: [1400, 1500, 1600]
layout:
  yard: { location: Farm, size: [13, 9] }
  barn: { within: $yard, size: [7, 7] }
  start: { within: $yard }
setup:
  time: $time
  weather: sun
  tile: $start
  clear: [{ at: $yard }]
  buildings: [{ at: $barn, building: Deluxe Barn }]
  animals: [{ animal: Pig, name: $pig, ready: true }]
success: foraged.Truffle >= 1 and animalsOutside == 0 and openAnimalDoors == 0
fail: day != start.day
kits: [animals]
limits: { decisions: 18, days: 1 }
solution:
  - { do: animal_door, building: Barn, open: true }
  - { do: wait, minutes: 20 }
  - { do: harvest, tiles: { find: pickup Truffle } }
  - { do: wait, minutes: $((1700 - time) * 60 / 100) }
  - { do: animal_door, building: Barn, open: false }
decoys:
  shuts the pig out:
    - { do: animal_door, building: Barn, open: true }
    - { do: wait, minutes: 20 }
    - { do: animal_door, building: Barn, open: false }
    - { do: harvest, tiles: { find: pickup Truffle } }
    - { do: wait, minutes: 180 }
