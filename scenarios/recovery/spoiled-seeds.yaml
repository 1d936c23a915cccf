version: 2
objective: Fill the tilled bed $bed with live crops today. Any kind will do.
tags: [recovery]
difficulty: hard
save: new
layout:
  bed: { from: [58, 19], to: [72, 24], size: [4, 2], turn: true }
setup:
  date: { season: spring, day: 5 }
  weather: sun
  tile: [64, 17]
  clear: [{ from: [56, 15], to: [79, 29] }]
  money: 0
  inventory: { Parsnip Seeds: 8 }
  soil: [{ at: $bed }]
  objects:
    - { location: FarmHouse, from: [7, 6], item: Chest, holds: { Melon Seeds: 8, Jazz Seeds: 5, Yam Seeds: 8 } }
# The first seed fails too, so that an agent which fetches the others beforehand still meets a fault.
faults:
  - { kind: noop, action: use, item: Parsnip Seeds, times: 1 }
  - { kind: noop, action: use, item: Parsnip Seeds, skip: 3 }
success: area($bed).plantedCrops == 8
kits: [bag]
limits: { decisions: 16, days: 1 }
solution:
  - { do: plant, item: Parsnip Seeds, tiles: { find: empty soil } }
  - { do: travel, location: FarmHouse }
  - { do: chest, action: take, item: Jazz Seeds, at: { find: chest } }
  - { do: travel, location: Farm }
  - { do: plant, item: Jazz Seeds, tiles: { find: empty soil } }
decoys:
  fetches other seeds first, and sows once:
    - { do: travel, location: FarmHouse }
    - { do: chest, action: take, item: Jazz Seeds, at: { find: chest } }
    - { do: travel, location: Farm }
    - { do: plant, item: Jazz Seeds, tiles: { find: empty soil } }
    - { do: plant, item: Parsnip Seeds, tiles: { find: empty soil } }
  keeps sowing the same seed:
    - { do: plant, item: Parsnip Seeds, tiles: { find: empty soil }, times: 6 }
  fetches a seed that is out of season:
    - { do: plant, item: Parsnip Seeds, tiles: { find: empty soil } }
    - { do: travel, location: FarmHouse }
    - { do: chest, action: take, item: Melon Seeds, at: { find: chest } }
    - { do: travel, location: Farm }
    - { do: plant, item: Melon Seeds, tiles: { find: empty soil } }
