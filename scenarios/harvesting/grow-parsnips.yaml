version: 2
objective: Grow 6 Parsnips from seed in $plot, and harvest them by spring 10. They take 4 watered nights.
tags: [harvesting]
difficulty: hard
save: new
layout:
  plot: { from: [58, 19], to: [74, 26], size: [3, 2], turn: true }
setup:
  date: { season: spring, day: 5 }
  weather: sun
  tile: [64, 17]
  clear: [{ from: [56, 15], to: [79, 29] }]
  forecast: [sun, rain, sun, sun, sun]
  inventory: { Parsnip Seeds: 6 }
success: harvested.Parsnip >= 6
fail: plantedCrops > area($plot).plantedCrops
milestones: [plantedCrops >= 6, harvestableCrops >= 6]
kits: []
limits: { decisions: 45, days: 6 }
solution:
  - { do: till, tiles: { place: 1 } }
  - { do: plant, item: Parsnip Seeds, tiles: { find: empty soil } }
  - times: 4
    do:
      - { do: travel, location: Farm, when: You are on FarmHouse, unless: "Weather: rain" }
      - { do: water, tiles: { find: unwatered } }
      - { do: sleep }
  - { do: travel, location: Farm }
  - { do: harvest, tiles: { find: ripe } }
decoys:
  waters only once:
    - { do: till, tiles: { place: 1 } }
    - { do: plant, item: Parsnip Seeds, tiles: { find: empty soil } }
    - { do: water, tiles: { find: unwatered } }
    - { do: sleep, times: 5 }
    - { do: travel, location: Farm }
    - { do: harvest, tiles: { place: 1 } }
