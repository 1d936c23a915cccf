version: 2
objective: Harvest all the ripe Kale and Parsnips. Leave the Cauliflowers standing, ripe or not.
tags: [harvesting, quick]
difficulty: easy
save: new
layout:
  field: { from: [58, 19], to: [74, 26], size: [6, 3] }
setup:
  date: { season: spring, day: 5 }
  weather: sun
  tile: [64, 17]
  clear: [{ from: [56, 15], to: [79, 29] }]
  soil:
    - { at: $field, crop: Parsnip, daysLeft: 1 }
    - { at: $field, count: 4, crop: Parsnip, ripe: true }
    - { at: $field, count: 3, crop: Kale, ripe: true }
    - { at: $field, count: 2, crop: Kale, daysLeft: 2 }
    - { at: $field, count: 3, crop: Cauliflower, ripe: true }
success: harvested.Parsnip >= 4 and harvested.Kale >= 3
fail: crops.Cauliflower < 3
kits: []
limits: { decisions: 6, days: 1 }
solution:
  - { do: harvest, tiles: { find: [ripe parsnip, ripe kale] } }
decoys:
  harvests all that is ripe:
    - { do: harvest, tiles: { find: ripe } }
  takes the Kale for a weed:
    - { do: harvest, tiles: { find: ripe parsnip } }
    - { do: clear, tiles: { find: ripe kale } }
