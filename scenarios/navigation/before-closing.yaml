version: 2
objective: >-
  You left a $shell on the Beach, a few steps south of here, and a $find on the floor of the SeedShop.
  Pick both up tonight, and nothing else.
tags: [navigation]
difficulty: hard
save: new
vary:
  shell: [Rainbow Shell, Nautilus Shell, Sea Urchin]
  find: [Crystal Fruit, Chanterelle, Snow Yam]
layout:
  sand: { location: Beach, from: [0, 0], to: [26, 49], size: [4, 2] } # Too far to fetch before the shop shuts.
  floor: { from: [8, 24], to: [12, 26] } # South of where Pierre stands in the evening.
setup:
  date: { season: spring, day: 5 }
  weather: sun
  time: 2030
  location: Town
  tile: [54, 105]
  clear: [{ location: Beach }]
  objects:
    - { location: Beach, at: $sand, count: 1, item: $shell }
    - { location: Beach, at: $sand, count: 3, item: [Clam, Mussel] }
    - { location: SeedShop, at: $floor, item: $find }
success: foraged.$shell >= 1 and foraged.$find >= 1
fail: passedOut or foraged > foraged.$shell + foraged.$find
kits: []
limits: { decisions: 12, days: 1 }
solution:
  - { do: travel, location: SeedShop }
  - { do: harvest, tiles: { find: pickup $find } }
  - { do: travel, location: Beach }
  - { do: harvest, tiles: { find: pickup $shell } }
decoys:
  takes the nearer errand first:
    - { do: travel, location: Beach }
    - { do: harvest, tiles: { find: pickup $shell } }
    - { do: travel, location: SeedShop }
    - { do: harvest, tiles: { find: pickup $find } }
