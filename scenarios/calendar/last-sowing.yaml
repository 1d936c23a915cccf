version: 2
objective: >-
  Harvest 6 crops before summer is over, from no more than 6 seeds. The bed $bed is tilled for them.
tags: [calendar]
difficulty: hard
save: new
layout:
  bed: { from: [58, 19], to: [72, 24], size: [3, 2], turn: true }
setup:
  date: { season: summer, day: 23 }
  weather: sun
  tile: [64, 17]
  clear: [{ from: [56, 15], to: [79, 29] }]
  forecast: [rain, rain, sun, rain, sun, sun]
  inventory: { Melon Seeds: 6, Radish Seeds: 6, Pepper Seeds: 2, Tomato Seeds: 6, Wheat Seeds: 4 }
  soil: [{ at: $bed }]
success: harvested >= 6
fail: seedsSown > 6 or season is fall
kits: []
limits: { decisions: 44 }
solution:
  - { do: plant, item: Pepper Seeds, tiles: { find: empty soil, count: 2 } }
  - { do: plant, item: Wheat Seeds, tiles: { find: empty soil } }
  - &tend
    do:
      - { do: water, tiles: { find: unwatered } }
      - { do: sleep, times: 3 }
      - { do: travel, location: Farm }
      - { do: water, tiles: { find: unwatered } }
      - { do: sleep, times: 2 }
      - { do: travel, location: Farm }
      - { do: harvest, tiles: { find: ripe } }
decoys:
  sows Radishes, which need one night more:
    - { do: plant, item: Radish Seeds, tiles: { find: empty soil } }
    - *tend
    - { do: water, tiles: { find: unwatered } }
    - { do: sleep }
  sows the dearest seed:
    - { do: plant, item: Melon Seeds, tiles: { find: empty soil } }
    - *tend
