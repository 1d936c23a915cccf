version: 2
objective: Fill the tilled bed with crops. Only some of the seeds in your bag grow in this season.
tags: [planting]
difficulty: medium
save: new
layout:
  bed: { from: [58, 19], to: [74, 26], size: [4, 2], turn: true }
setup:
  date: { season: summer, day: 6 }
  weather: sun
  tile: [64, 17]
  clear: [{ from: [56, 15], to: [79, 29] }]
  inventory: { Parsnip Seeds: 8, Melon Seeds: 5, Pumpkin Seeds: 8, Radish Seeds: 3 }
  soil: [{ at: $bed }]
success: area($bed).plantedCrops == 8
kits: []
limits: { decisions: 7, days: 1 }
solution:
  - { do: plant, item: Melon Seeds, tiles: { find: empty soil, count: 5 } }
  - { do: plant, item: Radish Seeds, tiles: { find: empty soil } }
decoys:
  takes the seeds that there are enough of:
    - { do: plant, item: Parsnip Seeds, tiles: { find: empty soil } }
    - { do: plant, item: Pumpkin Seeds, tiles: { find: empty soil } }
