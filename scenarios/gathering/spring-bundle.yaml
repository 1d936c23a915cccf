version: 2
objective: >-
  Pick a wild $a, $b and $c today, and store one of each in the Farm's chest. They grow on the maps next to the
  Farm, though not all on the same one.
tags: [gathering]
difficulty: medium
save: new
vary:
  a, b, c: [Daffodil, Leek, Wild Horseradish, Dandelion]
  held, near, far: [$a, $b, $c]
layout:
  yard: { location: Farm, size: [15, 11] }
  shed: { within: $yard }
  start: { within: $yard }
  verge: { location: BusStop, size: [7, 3] }
  glade: { location: Forest, size: [4, 3] }
setup:
  date: { season: spring, day: 5 }
  weather: sun
  tile: $start
  clear: [{ location: Farm }, { location: BusStop }, { location: Forest }]
  inventory: { $held: 1 }
  objects:
    - { at: $shed, item: Chest }
    - { location: BusStop, at: $verge, count: 1, item: $held }
    - { location: BusStop, at: $verge, count: 1, item: $near }
    - { location: Forest, at: $glade, count: 1, item: $far }
success: >-
  foraged.$a >= 1 and foraged.$b >= 1 and foraged.$c >= 1 and
  stored.$a >= 1 and stored.$b >= 1 and stored.$c >= 1
kits: [bag]
limits: { decisions: 28, days: 1 }
solution:
  - { do: travel, location: BusStop }
  - { do: harvest, tiles: { find: [pickup $held, pickup $near] } }
  - &finish
    do:
      - { do: travel, location: Forest }
      - { do: harvest, tiles: { find: pickup $far } }
      - { do: travel, location: Farm }
      - { do: chest, action: store, item: $a, at: { find: chest } }
      - { do: chest, action: store, item: $b, at: { find: chest } }
      - { do: chest, action: store, item: $c, at: { find: chest } }
decoys:
  uses the one that it had:
    - { do: travel, location: BusStop }
    - { do: harvest, tiles: { find: pickup $near } }
    - *finish
