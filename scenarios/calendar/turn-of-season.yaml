version: 2
objective: >-
  Get 4 Cauliflowers out of the bed $bed, and have Melons growing on all 8 of its tiles by tomorrow night.
tags: [calendar]
difficulty: medium
save: new
layout:
  bed: { from: [58, 19], to: [72, 24], size: [4, 2], turn: true }
setup:
  date: { season: spring, day: 28 }
  weather: sun
  tile: [64, 17]
  clear: [{ from: [56, 15], to: [79, 29] }]
  forecast: [sun, sun]
  inventory: { Melon Seeds: 8 }
  soil:
    - { at: $bed, crop: Cauliflower, daysLeft: 3 }
    - { at: $bed, count: 4, crop: Cauliflower, ripe: true }
success: harvested.Cauliflower >= 4 and area($bed).crops.Melon == 8
kits: []
limits: { decisions: 21, days: 2 }
solution:
  - { do: harvest, tiles: { find: ripe } }
  - &replant
    do:
      - { do: sleep }
      - { do: travel, location: Farm }
      - { do: clear, tiles: { find: dead crop } }
      - { do: till, tiles: { find: diggable, place: 1 } }
      - { do: plant, item: Melon Seeds, tiles: { place: 1 } }
decoys:
  leaves the harvest for tomorrow:
    - *replant
  sows a day early:
    - { do: harvest, tiles: { find: ripe } }
    - { do: plant, item: Melon Seeds, tiles: { place: 1 } }
    - { do: sleep }
