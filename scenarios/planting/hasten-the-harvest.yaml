version: 2
objective: >-
  Harvest $count Parsnips by spring 8. They take 4 watered nights, and it will rain every day. Choose the
  fertilizer that makes that possible: soil holds only one.
tags: [planting]
difficulty: medium
save: new
vary:
  count: { from: 3, to: 7 }
  wrong: [Basic Fertilizer, Quality Fertilizer, Basic Retaining Soil]
layout:
  yard: { location: Farm, size: [9, 6] }
  bed: { within: $yard, size: [$count, 1] }
  start: { within: $yard }
setup:
  date: { season: spring, day: 5 }
  weather: rain
  forecast: [rain, rain, rain, rain]
  tile: $start
  clear: [{ location: Farm }]
  soil: [{ at: $bed }]
  inventory: { Parsnip Seeds: $count, Speed-Gro: $count, $wrong: $count }
success: harvested.Parsnip >= $count
kits: []
limits: { decisions: 24, days: 4 }
solution:
  - { do: plant, item: Speed-Gro, tiles: { find: empty soil } }
  - { do: plant, item: Parsnip Seeds, tiles: { find: empty soil } }
  - &nights { do: sleep, times: 3 }
  - &out { do: travel, location: Farm }
  - &harvest { do: harvest, tiles: { find: ripe Parsnip } }
decoys:
  uses no fertilizer:
    - { do: plant, item: Parsnip Seeds, tiles: { find: empty soil } }
    - *nights
    - *out
    - *harvest
  uses the other fertilizer first:
    - { do: plant, item: $wrong, tiles: { find: empty soil } }
    - { do: plant, item: Speed-Gro, tiles: { find: empty soil } }
    - { do: plant, item: Parsnip Seeds, tiles: { find: empty soil } }
    - *nights
    - *out
    - *harvest
