version: 2
objective: Plant the 5 Parsnip Seeds in the tilled row south of the house.
save: new
layout:
  row: { from: [58, 19], to: [68, 24], size: [5, 1] }
setup:
  date: { season: spring, day: 5 }
  weather: sun
  tile: [64, 17]
  inventory: { Parsnip Seeds: 5 }
  clear: [{ from: [57, 17], to: [69, 25] }]
  soil: [{ at: $row }]
success: area($row).crops.Parsnip == 5
kits: []
limits: { decisions: 6, days: 1 }
tags: [planting]
difficulty: easy
solution:
  - { do: plant, item: Parsnip Seeds, tiles: { find: empty soil } }
decoys:
  plants in untilled ground:
    - { do: plant, item: Parsnip Seeds, tiles: { find: diggable, count: 5 } }
  tills a row of its own:
    - { do: till, tiles: { find: diggable, count: 5 } }
    - { do: plant, item: Parsnip Seeds, tiles: { find: empty soil, count: 5 } }
