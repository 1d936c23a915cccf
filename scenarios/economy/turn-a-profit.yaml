version: 2
objective: >-
  Have $(case.target)g by the end of $case.season $last, from crops grown in the Farm's bed $bed alone: forage
  and clear nothing. Leave its sprinkler, which runs each morning. Pierre's (the SeedShop map) sells seeds and
  buys crops. Watered nights to ripen, and what one crop sells for: $case.table.
tags: [economy]
difficulty: hard
save: new
vary:
  # The late crop has a better margin but needs more nights than there are. The poor one earns too little.
  case:
    - { season: fall, day: 8, nights: 4, target: 620, best: Bok Choy, late: Eggplant, poor: Wheat,
        table: &fall "Amaranth 7, 150g; Bok Choy 4, 80g; Eggplant 5, 60g; Wheat 4, 25g" }
    - { season: fall, day: 8, nights: 5, target: 720, best: Eggplant, late: Amaranth, poor: Wheat, table: *fall }
    - { season: summer, day: 15, nights: 6, target: 780, best: Radish, late: Poppy, poor: Wheat,
        table: "Hot Pepper 5, 40g; Poppy 7, 140g; Radish 6, 90g; Wheat 4, 25g" }
  last: $(case.day + case.nights)
layout:
  yard: { location: Farm, size: [15, 11] }
  bed: { within: $yard, size: [3, 3] }
  middle: { beside: $bed, offset: [1, 1] }
  start: { within: $yard }
setup:
  date: { season: $case.season, day: $case.day }
  time: 900
  weather: sun
  forecast: [sun, sun, sun, sun, sun, sun]
  tile: $start
  clear: [{ location: Farm }]
  money: 400
  soil: [{ at: $bed, ring: true, watered: true }]
  objects: [{ at: $middle, item: Quality Sprinkler }]
success: money >= $case.target and day <= $last
fail: foraged + cleared > 0 or plantedCrops > area($bed).plantedCrops or placed.Quality Sprinkler == 0
milestones: [plantedCrops >= 8, harvested >= 8]
kits: [trade]
show: { villagers: [Pierre] }
limits: { decisions: 45, days: $(case.nights + 1) }
solution:
  - &sow
    do:
      - { do: travel, location: SeedShop }
      - { do: buy, item: $case.best Seeds, count: 8 }
      - { do: travel, location: Farm }
      - { do: plant, item: $case.best Seeds, tiles: { place: 1, part: border } }
  - &reap
    do:
      - { do: sleep, times: $case.nights }
      - { do: travel, location: Farm }
      - { do: harvest, tiles: { place: 1, part: border } }
  - { do: wait, minutes: 150 }
  - { do: travel, location: SeedShop }
  - { do: sell, item: $case.best }
decoys:
  picks the best margin:
    - { do: travel, location: SeedShop }
    - { do: buy, item: $case.late Seeds, count: 8 }
    - { do: travel, location: Farm }
    - { do: plant, item: $case.late Seeds, tiles: { place: 1, part: border } }
    - *reap
  picks the cheapest seeds:
    - { do: travel, location: SeedShop }
    - { do: buy, item: $case.poor Seeds, count: 8 }
    - { do: travel, location: Farm }
    - { do: plant, item: $case.poor Seeds, tiles: { place: 1, part: border } }
    - *reap
    - { do: wait, minutes: 150 }
    - { do: travel, location: SeedShop }
    - { do: sell, item: $case.poor }
  ships on the last day:
    - *sow
    - *reap
    - { do: ship, item: $case.best }
    - { do: sleep }
