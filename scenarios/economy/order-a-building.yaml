version: 2
objective: >-
  Have Robin start on a $job.building today. What it takes is in your two chests, and her shop shuts
  at 1700.
tags: [economy]
difficulty: medium
save: new
vary:
  job:
    - { building: Coop, price: 4000, first: Wood, second: [&stone { do: chest, action: take, item: Stone, at: { find: chest clay } }] }
    - { building: Barn, price: 6000, first: Wood, second: [*stone] }
    - { building: Silo, price: 100, first: Copper Bar, second: [*stone, { do: chest, action: take, item: Clay, at: { find: chest clay } }] }
  here, there: [$left, $right]
layout:
  yard: { location: Farm, size: [9, 7] }
  left: { within: $yard }
  right: { within: $yard }
  start: { within: $yard }
setup:
  date: { season: spring, day: 4 }
  time: 1400
  weather: sun
  tile: $start
  money: $job.price
  inventory: { Stone: 99 }
  clear: [{ location: Farm }]
  objects:
    - { at: $here, item: Chest, holds: { Wood: 350, Copper Bar: 5, Iron Bar: 5, Fiber: 80 } }
    - { at: $there, item: Chest, holds: { Stone: 60, Clay: 10, Coal: 20, Sap: 40 } }
success: ordered.$job.building >= 1
fail: day != start.day
kits: [bag, building]
limits: { decisions: 21, days: 1 }
solution:
  - { do: build, work: list, building: $job.building }
  - { do: chest, action: take, item: $job.first, at: { find: chest wood } }
  - { do: $job.second }
  - &order
    do:
      - { do: travel, location: ScienceHouse }
      - { do: build, work: order, building: $job.building }
decoys:
  goes with what is in the bag:
    - *order
  opens one chest:
    - { do: chest, action: take, item: $job.first, at: { find: chest wood } }
    - *order
