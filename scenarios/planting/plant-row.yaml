version: 2
objective: Plant the $count $crop Seeds in the tilled row.
tags: [planting]
difficulty: easy
save: new
vary:
  crop: [Parsnip, Potato, Garlic, Kale, Cauliflower, Rhubarb]
  count: { from: 4, to: 7 }
layout:
  yard: { location: Farm, size: [15, 11] }
  row: { within: $yard, size: [$count, 1] }
  start: { within: $yard }
setup:
  date: { season: spring, day: 5 }
  weather: sun
  tile: $start
  clear: [{ at: $yard }]
  inventory: { $crop Seeds: $count }
  soil: [{ at: $row }]
success: area($row).crops.$crop == $count
kits: []
limits: { decisions: 6, days: 1 }
solution:
  - { do: plant, item: $crop Seeds, tiles: { find: empty soil } }
decoys:
  plants in untilled ground:
    - { do: plant, item: $crop Seeds, tiles: { find: diggable, count: $count } }
  tills a row of its own:
    - { do: till, tiles: { find: diggable, count: $count } }
    - { do: plant, item: $crop Seeds, tiles: { find: empty soil, count: $count } }
