version: 2
objective: Sow 6 Potato Seeds anywhere on the farm, and water them today.
tags: [planting, portable, quick]
difficulty: easy
save: new
setup:
  location: Farm
  weather: sun
  forecast: [sun]
  inventory: { Potato Seeds: 6 }
  withoutSave:
    date: { season: spring, day: 5 }
    clear: [{ from: [56, 15], to: [79, 29] }]
    soil: [{ from: [72, 19], to: [74, 20], crop: Garlic }]
    debris: [{ from: [59, 20], to: [69, 22], count: 10, kind: [weeds, stone, twig] }]
requires: >-
  season is spring and crops.Potato == 0 and wateringCanWater >= 6 and stamina >= 30
  and inventory.Hoe + inventory.Copper Hoe + inventory.Steel Hoe + inventory.Gold Hoe + inventory.Iridium Hoe > 0
success: sown.Potato >= 6 and wateredCrops.Potato >= 6
fail: day != start.day # Or a sprinkler could do the work overnight.
kits: []
limits: { decisions: 10, days: 1 }
solution:
  - { do: till, tiles: { find: diggable, count: 6 } }
  - { do: plant, item: Potato Seeds, tiles: { find: empty soil, count: 6 } }
  - { do: water, tiles: { find: unwatered potato } }
decoys:
  leaves them dry:
    - { do: till, tiles: { find: diggable, count: 6 } }
    - { do: plant, item: Potato Seeds, tiles: { find: empty soil, count: 6 } }
  waters other crops:
    - { do: till, tiles: { find: diggable, count: 6 } }
    - { do: plant, item: Potato Seeds, tiles: { find: empty soil, count: 6 } }
    - { do: water, tiles: { find: unwatered garlic } }
