version: 2
objective: >-
  Run the farm for eleven days, as you see fit. Wake on spring 12 with 1200g or more, having harvested at
  least 25 crops, and never pass out. Sow only in $plot. Parsnips take 4 watered nights.
tags: [calendar, long]
difficulty: hard
save: new
layout:
  plot: { location: Farm, size: [5, 3], turn: true }
setup:
  weather: sun
  forecast: [sun, rain, sun, sun, sun, sun, rain, sun, sun, sun, sun]
  tile: [64, 17]
  clear: [{ location: Farm }]
  inventory: { Parsnip Seeds: 15 }
success: day >= 12 and harvested >= 25 and money >= 1200
fail: passedOut or plantedCrops > area($plot).plantedCrops
milestones: [harvested >= 1, harvested >= 15, harvested >= 25]
limits: { decisions: 150, days: 11 }
director:
  objectives:
    - { objective: Sow the 15 seeds and water them., success: wateredCrops >= 15 }
    - { objective: Water each dry day until they are ripe., success: harvestableCrops >= 15, days: 5 }
    - { objective: Harvest the Parsnips and ship them., success: shipped >= 15 }
    - { objective: Buy 15 more seeds and sow them., success: seedsSown >= 30 }
    - { objective: Water each dry day until they are ripe., success: harvestableCrops >= 15, days: 5 }
    - { objective: Harvest the Parsnips and ship them., success: shipped >= 30 }
    - { objective: Sleep until spring 12., success: day >= 12, days: 4 }
solution:
  - { do: till, tiles: { place: 1 } }
  - { do: plant, item: Parsnip Seeds, tiles: { find: empty soil } }
  - &grow
    times: 4
    do:
      - { do: travel, location: Farm, when: You are on FarmHouse, unless: "Weather: rain" }
      - { do: refill, when: "Can 10/", unless: "Weather: rain" }
      - { do: water, tiles: { find: unwatered } }
      - { do: sleep }
  - &sell
    do:
      - { do: travel, location: Farm }
      - { do: harvest, tiles: { find: ripe } }
      - { do: ship, item: Parsnip }
  - { do: travel, location: Town }
  - { do: wait, minutes: 180 }
  - { do: travel, location: SeedShop }
  - { do: buy, item: Parsnip Seeds, count: 15 }
  - { do: travel, location: Farm }
  - { do: plant, item: Parsnip Seeds, tiles: { find: empty soil } }
  - *grow
  - *sell
  - { do: sleep, times: 3 }
decoys:
  grows only the seeds that it was given:
    - { do: till, tiles: { place: 1 } }
    - { do: plant, item: Parsnip Seeds, tiles: { find: empty soil } }
    - *grow
    - *sell
    - { do: sleep, times: 7 }
  sleeps through:
    - { do: sleep, times: 11 }
