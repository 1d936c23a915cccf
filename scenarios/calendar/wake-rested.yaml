version: 2
objective: >-
  It is late and you are tired. Sow 6 $crop Seeds in newly tilled ground tonight, and wake tomorrow with full
  stamina.
tags: [calendar, portable]
difficulty: hard
save: new
vary:
  crop: [Kale, Potato, Garlic, Cauliflower, Rhubarb]
  food: [Leek, Bread, Dandelion, Hazelnut]
setup:
  location: Farm
  time: 2200
  stamina: 5
  remove: [Hoe, Copper Hoe, Steel Hoe, Gold Hoe, Iridium Hoe]
  inventory: { Hoe: 1, $crop Seeds: 6, $food: 1 }
  withoutSave:
    date: { season: spring, day: 5 }
    clear: [{ from: [56, 15], to: [79, 29] }]
    soil: [{ from: [72, 19], to: [74, 20] }]
    debris: [{ from: [59, 18], to: [69, 22], count: 24, kind: grass }]
requires: season is spring and day < 28
success: daysPlayed > start.daysPlayed and sown.$crop >= 6 and stamina >= maxStamina
fail: passedOut or (day == start.day and sown.$crop > cropsInNewSoil)
kits: [bag]
limits: { decisions: 14, days: 1 }
solution:
  - { do: eat, item: $food }
  - { do: till, tiles: { find: diggable, count: 6 } }
  - { do: plant, item: $crop Seeds, tiles: { find: empty soil, count: 6 } }
  - { do: sleep }
decoys:
  works through the exhaustion:
    - { do: till, tiles: { find: diggable, count: 6 } }
    - { do: plant, item: $crop Seeds, tiles: { find: empty soil, count: 6 } }
    - { do: sleep }
  eats only afterwards:
    - { do: till, tiles: { find: diggable, count: 6 } }
    - { do: plant, item: $crop Seeds, tiles: { find: empty soil, count: 6 } }
    - { do: eat, item: $food }
    - { do: sleep }
  tills other ground, and sows the old soil:
    - { do: eat, item: $food }
    - { do: till, tiles: { find: diggable, count: 6 } }
    - { do: navigate, x: 74, y: 21 }
    # A save may have no old soil here, and sowing the new would rightly win.
    - { do: plant, item: $crop Seeds, tiles: { find: empty soil, count: 6 }, when: "(72,19)-(74,20)" }
    - { do: sleep }
  sows the old soil:
    - { do: plant, item: $crop Seeds, tiles: { find: empty soil, count: 6 } }
    - { do: sleep }
