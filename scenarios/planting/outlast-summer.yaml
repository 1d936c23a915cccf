version: 2
objective: >-
  Fill the tilled bed today with crops that will still be alive tomorrow, then sleep. Melon and Radish
  grow only in summer, Pumpkin only in fall, and Corn and Wheat in both.
tags: [planting]
difficulty: hard
save: new
layout:
  bed: { from: [58, 19], to: [74, 26], size: [3, 2], turn: true }
setup:
  date: { season: summer, day: 28 }
  weather: sun
  tile: [64, 17]
  clear: [{ from: [56, 15], to: [79, 29] }]
  forecast: [sun]
  inventory: { Melon Seeds: 6, Corn Seeds: 4, Pumpkin Seeds: 6, Radish Seeds: 6, Wheat Seeds: 2 }
  soil: [{ at: $bed }]
success: season is fall and area($bed).plantedCrops == 6
fail: season is fall and area($bed).plantedCrops < 6
kits: []
limits: { decisions: 10 }
solution:
  - { do: plant, item: Corn Seeds, tiles: { find: empty soil, count: 4 } }
  - { do: plant, item: Wheat Seeds, tiles: { find: empty soil } }
  - { do: sleep }
decoys:
  plants for today:
    - { do: plant, item: Melon Seeds, tiles: { find: empty soil } }
    - { do: sleep }
  plants tomorrow:
    - { do: sleep }
    - { do: travel, location: Farm }
    - { do: plant, item: Pumpkin Seeds, tiles: { find: empty soil } }
