version: 2
objective: >-
  You left a Rainbow Shell on the Beach, a few steps south of here, and a Crystal Fruit on the floor of the SeedShop.
  Pick both up tonight.
tags: [navigation]
difficulty: hard
save: new
layout:
  pier: { from: [11, 17], to: [13, 23] }
  floor: { from: [8, 24], to: [12, 26] } # South of where Pierre stands in the evening.
setup:
  date: { season: spring, day: 5 }
  weather: sun
  time: 2020
  location: Town
  tile: [54, 105]
  objects:
    - { location: Beach, at: $pier, item: Rainbow Shell }
    - { location: SeedShop, at: $floor, item: Crystal Fruit }
success: foraged.Rainbow Shell >= 1 and foraged.Crystal Fruit >= 1
fail: passedOut
kits: []
limits: { decisions: 12, days: 1 }
solution:
  - { do: travel, location: SeedShop }
  - { do: harvest, tiles: { find: pickup crystal fruit } }
  - { do: travel, location: Beach }
  - { do: harvest, tiles: { find: pickup rainbow shell } }
decoys:
  takes the nearer errand first:
    - { do: travel, location: Beach }
    - { do: harvest, tiles: { find: pickup rainbow shell } }
    - { do: travel, location: SeedShop }
    - { do: harvest, tiles: { find: pickup crystal fruit } }
