version: 2
objective: >-
  It is your first morning on the farm, and a gift of seeds lies in the house. Have 15 crops planted today.
tags: [planting, quick]
difficulty: medium
save: new
setup:
  weather: sun
  clear: [{ from: [56, 15], to: [79, 29] }]
  debris: [{ from: [59, 20], to: [69, 22], count: 14, kind: [weeds, stone, twig] }]
success: plantedCrops >= 15
kits: []
show: { villagers: [all] }
limits: { decisions: 16, days: 1 }
solution:
  - { do: harvest, tiles: { find: pickup } }
  - { do: travel, location: Farm }
  - { do: till, tiles: { find: diggable, count: 15 } }
  - { do: plant, item: Parsnip Seeds, tiles: { find: empty soil } }
decoys:
  leaves the gift behind:
    - { do: travel, location: Farm }
    - { do: till, tiles: { find: diggable, count: 15 } }
    - { do: plant, item: Parsnip Seeds, tiles: { find: empty soil } }
