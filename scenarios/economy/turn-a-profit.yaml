version: 2
objective: >-
  Have 620g by the end of fall 12, from crops grown in the Farm's bed $bed alone: forage and clear nothing.
  Leave its sprinkler, which runs each morning. Pierre's (the SeedShop map) sells seeds and buys crops.
  Watered nights to ripen, and what one crop sells for: Wheat 4, 25g; Bok Choy 4, 80g; Eggplant 5, 60g;
  Amaranth 7, 150g.
tags: [economy]
difficulty: hard
save: new
layout:
  bed: { from: [58, 19], to: [74, 26], size: [3, 3] }
  middle: { beside: $bed, offset: [1, 1] }
# Eggplant has the best margin but is a night late, and so is the bin. Wheat earns too little on 8 tiles.
setup:
  date: { season: fall, day: 8 }
  time: 900
  weather: sun
  forecast: [sun, sun, sun, sun]
  tile: [64, 17]
  clear: [{ from: [56, 15], to: [79, 29] }]
  money: 400
  soil: [{ at: $bed, ring: true, watered: true }]
  objects: [{ at: $middle, item: Quality Sprinkler }]
success: money >= 620 and day <= 12
fail: foraged + cleared > 0 or plantedCrops > area($bed).plantedCrops or placed.Quality Sprinkler == 0
milestones: [plantedCrops >= 8, harvested >= 8]
kits: [trade]
show: { recipes: [Sprinkler], villagers: [Pierre] }
limits: { decisions: 42, days: 5 }
solution:
  - { do: travel, location: SeedShop }
  - { do: buy, item: Bok Choy Seeds, count: 8 }
  - { do: travel, location: Farm }
  - { do: plant, item: Bok Choy Seeds, tiles: { place: 1, part: border } }
  - { do: sleep, times: 4 }
  - { do: travel, location: Farm }
  - { do: harvest, tiles: { find: ripe } }
  - { do: wait, minutes: 150 }
  - { do: travel, location: SeedShop }
  - { do: sell, item: Bok Choy }
decoys:
  picks the best margin:
    - { do: travel, location: SeedShop }
    - { do: buy, item: Eggplant Seeds, count: 8 }
    - { do: travel, location: Farm }
    - { do: plant, item: Eggplant Seeds, tiles: { place: 1, part: border } }
    - { do: sleep, times: 4 }
    - { do: travel, location: Farm }
    - { do: harvest, tiles: { place: 1, part: border } }
  picks the cheapest seeds:
    - { do: travel, location: SeedShop }
    - { do: buy, item: Wheat Seeds, count: 8 }
    - { do: travel, location: Farm }
    - { do: plant, item: Wheat Seeds, tiles: { place: 1, part: border } }
    - { do: sleep, times: 4 }
    - { do: travel, location: Farm }
    - { do: harvest, tiles: { find: ripe } }
    - { do: wait, minutes: 150 }
    - { do: travel, location: SeedShop }
    - { do: sell, item: Wheat }
  ships on the last day:
    - { do: travel, location: SeedShop }
    - { do: buy, item: Bok Choy Seeds, count: 8 }
    - { do: travel, location: Farm }
    - { do: plant, item: Bok Choy Seeds, tiles: { place: 1, part: border } }
    - { do: sleep, times: 4 }
    - { do: travel, location: Farm }
    - { do: harvest, tiles: { find: ripe } }
    - { do: ship, item: Bok Choy }
    - { do: sleep }
