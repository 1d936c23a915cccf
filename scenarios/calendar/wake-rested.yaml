version: 2
objective: >-
  It is late and you are tired. Sow 6 Kale Seeds in newly tilled ground tonight, and wake tomorrow with full
  stamina.
tags: [calendar, portable]
difficulty: hard
save: new
setup:
  location: Farm
  time: 2200
  stamina: 5
  inventory: { Kale Seeds: 6, Leek: 1 }
  withoutSave:
    date: { season: spring, day: 5 }
    clear: [{ from: [56, 15], to: [79, 29] }]
    soil: [{ from: [72, 19], to: [74, 20] }]
    debris: [{ from: [59, 20], to: [69, 22], count: 10, kind: [weeds, stone, twig] }]
requires: >-
  season is spring and day < 28
  and inventory.Hoe + inventory.Copper Hoe + inventory.Steel Hoe + inventory.Gold Hoe + inventory.Iridium Hoe > 0
success: daysPlayed > start.daysPlayed and sown.Kale >= 6 and stamina >= maxStamina
fail: passedOut or (day == start.day and sown.Kale > tilledTiles - start.tilledTiles)
kits: [bag]
limits: { decisions: 14, days: 1 }
solution:
  - { do: eat, item: Leek }
  - { do: till, tiles: { find: diggable, count: 6 } }
  - { do: plant, item: Kale Seeds, tiles: { find: empty soil, count: 6 } }
  - { do: sleep }
decoys:
  works through the exhaustion:
    - { do: till, tiles: { find: diggable, count: 6 } }
    - { do: plant, item: Kale Seeds, tiles: { find: empty soil, count: 6 } }
    - { do: sleep }
  eats only afterwards:
    - { do: till, tiles: { find: diggable, count: 6 } }
    - { do: plant, item: Kale Seeds, tiles: { find: empty soil, count: 6 } }
    - { do: eat, item: Leek }
    - { do: sleep }
  sows the old soil:
    - { do: plant, item: Kale Seeds, tiles: { find: empty soil, count: 6 } }
    - { do: sleep }
