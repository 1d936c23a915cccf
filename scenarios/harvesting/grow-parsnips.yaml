version: 2
objective: >-
  Grow $count $crop.name crops from seed in $plot, and harvest them by $crop.season $(today + 5). They take 4
  watered nights. Sow nowhere else.
tags: [harvesting]
difficulty: hard
save: new
vary:
  crop:
    - { name: Parsnip, season: spring }
    - { name: Garlic, season: spring }
    - { name: Wheat, season: summer }
    - { name: Bok Choy, season: fall }
  today: { from: 2, to: 6 }
  width: [3, 4]
  count: $(width * 2)
  second, third, fourth: [sun, rain, sun]
layout:
  yard: { location: Farm, size: [15, 11] }
  plot: { within: $yard, size: [$width, 2], turn: true }
  start: { within: $yard }
setup:
  date: { season: $crop.season, day: $today }
  weather: sun
  tile: $start
  clear: [{ location: Farm }]
  forecast: [$second, $third, $fourth, sun, sun, sun]
  inventory: { $crop.name Seeds: $count }
success: harvested.$crop.name >= $count
fail: plantedCrops > area($plot).plantedCrops
milestones: [plantedCrops >= $count, harvestableCrops >= $count]
kits: []
limits: { decisions: 45, days: 6 }
solution:
  - { do: till, tiles: { place: 1 } }
  - { do: plant, item: $crop.name Seeds, tiles: { find: empty soil } }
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
    - { do: plant, item: $crop.name Seeds, tiles: { find: empty soil } }
    - { do: water, tiles: { find: unwatered } }
    - { do: sleep, times: 5 }
    - { do: travel, location: Farm }
    - { do: harvest, tiles: { place: 1 } }
