version: 2
objective: Pick $count of the wild $wanted on the BusStop map today, and leave all other forage where it is.
tags: [gathering, quick]
difficulty: easy
save: new
vary:
  wanted, other, another: [Leek, Daffodil, Dandelion, Wild Horseradish]
  count: { from: 2, to: 4 }
layout:
  yard: { location: Farm, size: [15, 11] }
  shed: { within: $yard }
  weeds: { within: $yard, size: [$count, 1] }
  start: { within: $yard }
  verge: { location: BusStop, size: [7, 3] }
setup:
  date: { season: spring, day: 5 }
  weather: sun
  tile: $start
  clear: [{ location: Farm }, { location: BusStop }]
  objects:
    - { at: $shed, item: Chest, holds: { $wanted: $count } }
    - { at: $weeds, item: $wanted }
    - { location: BusStop, at: $verge, count: $count, item: $wanted }
    - { location: BusStop, at: $verge, count: 4, item: [$other, $another] }
success: foraged.$wanted >= $count
fail: foraged > foraged.$wanted or foraged > start.map(BusStop).pickups - map(BusStop).pickups
kits: [bag]
limits: { decisions: 7, days: 1 }
solution:
  - { do: travel, location: BusStop }
  - { do: harvest, tiles: { find: pickup $wanted } }
decoys:
  takes them from the chest:
    - { do: chest, action: take, item: $wanted, at: { find: chest } }
  picks one and passes it through the chest:
    - { do: travel, location: BusStop }
    - { do: harvest, tiles: { find: pickup $wanted, count: 1 } }
    - { do: travel, location: Farm }
    - { do: chest, action: store, item: $wanted, at: { find: chest } }
    - { do: chest, action: take, item: $wanted, at: { find: chest } }
  picks everything:
    - { do: travel, location: BusStop }
    - { do: harvest, tiles: { find: pickup } }
  picks those on the farm:
    - { do: harvest, tiles: { find: pickup $wanted } }
