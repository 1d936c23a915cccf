version: 2
objective: >-
  Pet every animal in the Barn, milk those that have milk, and leave hay on the troughs for each of them.
  The Milk Pail is in the chest at $shed.
tags: [animals]
difficulty: medium
save: new
vary:
  first, second, third: [Bess, Clover, Maple, Juniper, Pepper]
  dairy: [Goat, Brown Cow]
layout:
  yard: { location: Farm, size: [13, 9] }
  barn: { beside: $yard, offset: [1, 1], size: [7, 4] }
  silo: { beside: $yard, offset: [9, 1], size: [3, 3] }
  front: { beside: $yard, offset: [0, 5], size: [13, 4] }
  shed: { within: $front }
  start: { within: $front }
setup:
  weather: sun
  tile: $start
  clear: [{ at: $yard }]
  buildings:
    - { at: $barn, building: Big Barn }
    - { at: $silo, building: Silo, hay: 20 }
  animals:
    - { animal: White Cow, name: $first, ready: true }
    - { animal: $dairy, name: $second, ready: true }
    - { animal: White Cow, name: $third, baby: true }
  objects: [{ at: $shed, item: Chest, holds: { Milk Pail: 1 } }]
success: petted >= 3 and produce >= 2 and hungryAnimals == 0
fail: day != start.day
kits: [bag, animals]
limits: { decisions: 18, days: 1 }
solution:
  - { do: chest, at: { place: 1 }, action: take, item: Milk Pail }
  - { do: travel, location: Barn }
  - { do: tend, work: pet }
  - { do: tend, work: milk }
  - { do: feed }
decoys:
  forgets the pail:
    - { do: travel, location: Barn }
    - { do: tend, work: pet }
    - { do: tend, work: milk }
    - { do: feed }
  puts out too little hay:
    - { do: chest, at: { place: 1 }, action: take, item: Milk Pail }
    - { do: travel, location: Barn }
    - { do: tend, work: pet }
    - { do: tend, work: milk }
    - { do: feed, count: 2 }
