version: 2
objective: Pick 3 wild Leeks on the BusStop map today, and leave all other forage where it is.
tags: [gathering, quick]
difficulty: easy
save: new
layout:
  verge: { from: [20, 11], to: [36, 19], size: [8, 4] }
  shed: { from: [58, 19], to: [74, 26] }
setup:
  date: { season: spring, day: 5 }
  weather: sun
  tile: [64, 17]
  clear: [{ from: [56, 15], to: [79, 29] }, { location: BusStop, from: [19, 10], to: [37, 21] }]
  objects:
    - { at: $shed, item: Chest, holds: { Leek: 3 } }
    - { from: [57, 28], to: [59, 28], item: Leek }
    - { location: BusStop, at: $verge, count: 3, item: Leek }
    - { location: BusStop, at: $verge, count: 4, item: [Daffodil, Dandelion] }
success: foraged.Leek >= 3
fail: foraged > foraged.Leek or foraged > start.map(BusStop).pickups - map(BusStop).pickups
kits: [bag]
limits: { decisions: 7, days: 1 }
solution:
  - { do: travel, location: BusStop }
  - { do: harvest, tiles: { find: pickup leek, count: 3 } }
decoys:
  takes them from the chest:
    - { do: chest, action: take, item: Leek, at: { find: chest } }
  picks one and passes it through the chest:
    - { do: travel, location: BusStop }
    - { do: harvest, tiles: { find: pickup leek, count: 1 } }
    - { do: travel, location: Farm }
    - { do: chest, action: store, item: Leek, at: { find: chest } }
    - { do: chest, action: take, item: Leek, at: { find: chest } }
  picks everything:
    - { do: travel, location: BusStop }
    - { do: harvest, tiles: { find: pickup } }
  picks those on the farm:
    - { do: inspect, x: 58, y: 28 }
    - { do: harvest, tiles: { find: pickup leek } }
