version: 2
objective: Harvest every ripe crop on the farm, and leave the others growing.
tags: [harvesting, portable]
difficulty: easy
save: new
layout:
  near: { location: Farm, size: [4, 2], turn: true }
  far: { location: Farm, size: [3, 2], turn: true }
setup:
  location: FarmHouse
  withoutSave:
    date: { season: fall, day: 9 }
    weather: sun
    clear: [{ location: Farm }]
    soil:
      - { at: $near, crop: Yam, daysLeft: 2 }
      - { at: $near, count: 5, crop: Eggplant, ripe: true }
      - { at: $far, crop: Amaranth, ripe: true }
requires: map(Farm).harvestableCrops >= 8 and map(Farm).harvestableCrops <= 40 and freeSlots >= 6 and day < 28
success: map(Farm).harvestableCrops == 0 and harvested >= start.map(Farm).harvestableCrops
fail: plantedCrops < start.plantedCrops - start.harvestableCrops
kits: []
limits: { decisions: 7, days: 1 }
solution:
  - { do: travel, location: Farm }
  - { do: harvest, tiles: { find: ripe } }
decoys:
  stops at the nearest few:
    - { do: travel, location: Farm }
    - { do: harvest, tiles: { find: ripe, count: 5 } }
