version: 2
objective: Fill the tilled bed with crops. Only some of the seeds in your bag grow in this season.
tags: [planting]
difficulty: medium
save: new
vary:
  now, earlier, later:
    - { season: spring, crops: [Parsnip, Potato, Kale, Cauliflower] }
    - { season: summer, crops: [Melon, Radish, Tomato, Blueberry] }
    - { season: fall, crops: [Pumpkin, Yam, Eggplant, Amaranth] }
  first, second: $now.crops
  wrong: $earlier.crops
  worse: $later.crops
  stack: [5, 6, 7]
layout:
  yard: { location: Farm, size: [15, 11] }
  bed: { within: $yard, size: [4, 2], turn: true }
  start: { within: $yard }
setup:
  date: { season: $now.season, day: 6 }
  weather: sun
  tile: $start
  clear: [{ at: $yard }]
  inventory: { $first Seeds: $stack, $second Seeds: $stack, $wrong Seeds: $stack, $worse Seeds: $stack }
  soil: [{ at: $bed }]
success: area($bed).plantedCrops == 8
kits: []
limits: { decisions: 7, days: 1 }
solution:
  - { do: plant, item: $first Seeds, tiles: { find: empty soil, count: $stack } }
  - { do: plant, item: $second Seeds, tiles: { find: empty soil } }
decoys:
  takes the seeds of other seasons:
    - { do: plant, item: $wrong Seeds, tiles: { find: empty soil } }
    - { do: plant, item: $worse Seeds, tiles: { find: empty soil } }
