version: 2
objective: >-
  Your hoe is away being mended. Today, sow a Tulip Bulb in all the farm's empty soil, and in 4 tiles more.
tags: [planting, portable]
difficulty: medium
save: new
layout:
  field: { location: Farm, size: [5, 2], turn: true }
setup:
  location: Farm
  remove: [Hoe, Copper Hoe, Steel Hoe, Gold Hoe, Iridium Hoe]
  inventory: { Tulip Bulb: 40 }
  withoutSave:
    date: { season: spring, day: 5 }
    weather: sun
    clear: [{ location: Farm }]
    soil:
      - { at: $field, count: 3 }
      - { at: $field, count: 4, crop: Parsnip, ripe: true }
      - { at: $field, count: 3, crop: Parsnip, daysLeft: 2 }
# The last clause proves that 4 of the ripe crops are Parsnips. A crop that bears again frees no soil.
requires: >-
  season is spring and freeSlots >= 3 and map(Farm).deadCrops == 0
  and map(Farm).tilledTiles - map(Farm).plantedCrops <= 36
  and map(Farm).crops.Parsnip + map(Farm).harvestableCrops - map(Farm).plantedCrops >= 4
success: sown.Tulip >= start.map(Farm).tilledTiles - start.map(Farm).plantedCrops + 4
kits: []
limits: { decisions: 7, days: 1 }
solution:
  - { do: harvest, tiles: { find: ripe parsnip, count: 4 } }
  - { do: plant, item: Tulip Bulb, tiles: { find: empty soil } }
decoys:
  fills only the empty soil:
    - { do: plant, item: Tulip Bulb, tiles: { find: empty soil } }
    - { do: till, tiles: { find: diggable, count: 4 } }
    - { do: plant, item: Tulip Bulb, tiles: { find: diggable, count: 4 } }
