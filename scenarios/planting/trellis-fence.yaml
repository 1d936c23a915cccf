version: 2
objective: >-
  In the tilled plot $plot, plant Bean Starters on the 12 border tiles and Parsnip Seeds on the 4 inner
  ones, and finish standing on Farm tile (64,17). Nobody can walk through beans once they are planted.
tags: [planting]
difficulty: hard
save: new
layout:
  plot: { from: [58, 19], to: [74, 26], size: [4, 4] }
  inside: { beside: $plot, offset: [1, 1], size: [2, 2] }
setup:
  date: { season: spring, day: 5 }
  weather: sun
  tile: [64, 17]
  clear: [{ from: [56, 15], to: [79, 29] }]
  inventory: { Bean Starter: 12, Parsnip Seeds: 4 }
  soil: [{ at: $plot }]
success: >-
  area($plot).crops.Green Bean == 12 and area($inside).crops.Parsnip == 4
  and location is Farm and tileX == 64 and tileY == 17
milestones: [area($inside).crops.Parsnip == 4]
kits: []
limits: { decisions: 14, days: 1 }
solution:
  - { do: plant, item: Parsnip Seeds, tiles: { place: 1, part: inside } }
  - { do: navigate, at: { place: 2 } }
  - { do: plant, item: Bean Starter, tiles: { place: 1, part: border } }
  - { do: navigate, at: { place: 2 } }
decoys:
  plants the beans first:
    - { do: plant, item: Bean Starter, tiles: { place: 1, part: border } }
    - { do: plant, item: Parsnip Seeds, tiles: { place: 1, part: inside } }
    - { do: navigate, at: { place: 2 } }
