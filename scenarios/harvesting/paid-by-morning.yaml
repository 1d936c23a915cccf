version: 2
objective: >-
  Earn 100g by tomorrow morning from crops that you harvest today, and ship nothing else. The shops have shut.
tags: [harvesting, portable]
difficulty: medium
save: new
layout:
  field: { location: Farm, size: [4, 2], turn: true }
setup:
  location: Farm
  time: 2100
  withoutSave:
    date: { season: spring, day: 5 }
    weather: sun
    clear: [{ location: Farm }]
    inventory: { Gold Bar: 1 }
    soil:
      - { at: $field, crop: Cauliflower, daysLeft: 1 }
      - { at: $field, count: 4, crop: Parsnip, ripe: true }
requires: map(Farm).harvestableCrops >= 4 and freeSlots >= 3
success: shippedHarvest >= 1 and money >= start.money + 100
fail: passedOut or shipped > shippedHarvest
kits: [trade]
limits: { decisions: 10, days: 1 }
solution:
  - { do: harvest, tiles: { find: ripe, count: 4 } }
  - { do: ship, item: { match: '^Each sells for: (?:.*, )?(.+?) [\d-]+g$' } }
  - { do: sleep }
decoys:
  sleeps with them in the bag:
    - { do: harvest, tiles: { find: ripe } }
    - { do: sleep }
  ships something dearer:
    - { do: harvest, tiles: { find: ripe, count: 1 } }
    - { do: ship, item: Gold Bar }
    - { do: sleep }
