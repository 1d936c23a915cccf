version: 2
objective: >-
  It is your first morning on the farm, and a gift of seeds lies in the house. Have 15 crops planted in
  $plot on the Farm today.
tags: [planting, quick]
difficulty: medium
save: new
layout:
  plot: { location: Farm, size: [7, 3], turn: true }
setup:
  weather: sun
  clear: [{ location: Farm }]
  debris: [{ at: $plot, ring: true, count: 4, kind: [weeds, stone, twig] }]
success: area($plot).plantedCrops >= 15
kits: []
limits: { decisions: 16, days: 1 }
solution:
  - { do: harvest, tiles: { find: pickup } }
  - { do: travel, location: Farm }
  - { do: till, tiles: { find: diggable, place: 1, count: 15 } }
  - { do: plant, item: Parsnip Seeds, tiles: { find: empty soil } }
decoys:
  leaves the gift behind:
    - { do: travel, location: Farm }
    - { do: till, tiles: { find: diggable, place: 1, count: 15 } }
    - { do: plant, item: Parsnip Seeds, tiles: { find: empty soil } }
