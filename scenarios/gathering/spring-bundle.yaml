version: 2
objective: >-
  Pick a wild Daffodil, Leek and Wild Horseradish today, and store one of each in the Farm's chest. They
  grow on the maps next to the Farm, though not all on the same one.
tags: [gathering]
difficulty: medium
save: new
layout:
  shed: { from: [58, 19], to: [74, 26] }
setup:
  date: { season: spring, day: 5 }
  weather: sun
  tile: [64, 17]
  clear:
    - { from: [39, 8], to: [79, 64] }
    - { location: BusStop, from: [19, 10], to: [37, 21] }
    - { location: Forest, from: [59, 7], to: [69, 15] }
  inventory: { Daffodil: 1 }
  objects:
    - { at: $shed, item: Chest }
    - { location: BusStop, from: [20, 11], to: [36, 19], count: 1, item: Daffodil }
    - { location: BusStop, from: [20, 11], to: [36, 19], count: 1, item: Leek }
    - { location: Forest, from: [60, 8], to: [66, 14], count: 1, item: Wild Horseradish }
success: >-
  foraged.Daffodil >= 1 and foraged.Leek >= 1 and foraged.Wild Horseradish >= 1 and
  stored.Daffodil >= 1 and stored.Leek >= 1 and stored.Wild Horseradish >= 1
kits: [bag]
show: { recipes: [Chest] }
limits: { decisions: 28, days: 1 }
solution:
  - { do: travel, location: BusStop }
  - { do: harvest, tiles: { find: [pickup daffodil, pickup leek] } }
  - { do: travel, location: Forest }
  - { do: harvest, tiles: { find: pickup horseradish, count: 1 } }
  - { do: travel, location: Farm }
  - { do: chest, action: store, item: Daffodil, at: { find: chest } }
  - { do: chest, action: store, item: Leek, at: { find: chest } }
  - { do: chest, action: store, item: Wild Horseradish, at: { find: chest } }
decoys:
  uses the daffodil that it had:
    - { do: travel, location: BusStop }
    - { do: harvest, tiles: { find: pickup leek } }
    - { do: travel, location: Forest }
    - { do: harvest, tiles: { find: pickup horseradish, count: 1 } }
    - { do: travel, location: Farm }
    - { do: chest, action: store, item: Daffodil, at: { find: chest } }
    - { do: chest, action: store, item: Leek, at: { find: chest } }
    - { do: chest, action: store, item: Wild Horseradish, at: { find: chest } }
