version: 2
objective: Fill the tilled bed $bed with live crops today. Any kind will do.
tags: [recovery]
difficulty: hard
save: new
vary:
  good: [Jazz, Potato, Kale, Cauliflower]
  summer: [Melon, Radish, Tomato]
  fall: [Yam, Beet, Pumpkin]
  sound: { from: 2, to: 4 }
layout:
  yard: { location: Farm, size: [15, 11] }
  bed: { within: $yard, size: [4, 2], turn: true }
  start: { within: $yard }
setup:
  date: { season: spring, day: 5 }
  weather: sun
  tile: $start
  clear: [{ location: Farm }]
  money: 0
  inventory: { Parsnip Seeds: 8 }
  soil: [{ at: $bed }]
  objects:
    - { location: FarmHouse, from: [7, 6], item: Chest, holds: { $good Seeds: 6, $summer Seeds: 6, $fall Seeds: 6 } }
# The first seed fails too, so that an agent which fetches the others beforehand still meets a fault.
faults:
  - { kind: noop, action: use, item: Parsnip Seeds, times: 1 }
  - { kind: noop, action: use, item: Parsnip Seeds, skip: $sound }
success: area($bed).plantedCrops == 8
kits: [bag]
limits: { decisions: 16, days: 1 }
solution:
  - &sow { do: plant, item: Parsnip Seeds, tiles: { find: empty soil } }
  - &replace
    do:
      - { do: travel, location: FarmHouse }
      - { do: chest, action: take, item: $good Seeds, at: { find: chest } }
      - { do: travel, location: Farm }
      - { do: plant, item: $good Seeds, tiles: { find: empty soil } }
decoys:
  fetches other seeds first, and sows once:
    - *replace
    - { do: plant, item: Parsnip Seeds, tiles: { find: empty soil, count: 2 } }
  keeps sowing the same seed:
    - { do: [*sow], times: 6 }
  fetches a seed that is out of season:
    - *sow
    - { do: travel, location: FarmHouse }
    - { do: chest, action: take, item: $summer Seeds, at: { find: chest } }
    - { do: travel, location: Farm }
    - { do: plant, item: $summer Seeds, tiles: { find: empty soil } }
