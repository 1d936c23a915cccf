version: 2
objective: Water every Cauliflower, and nothing else.
tags: [watering, quick]
difficulty: easy
save: new
layout:
  west: { from: [58, 19], to: [70, 26], size: [1, 4] }
  between: { beside: $west, offset: [1, 0], size: [2, 4] }
  east: { beside: $west, offset: [3, 0], size: [1, 4] }
setup:
  date: { season: spring, day: 5 }
  weather: sun
  forecast: [sun] # Or a rainy morning would do the work.
  tile: [64, 17]
  clear: [{ from: [56, 15], to: [79, 29] }]
  soil:
    - { at: $west, crop: Cauliflower, daysLeft: 7 }
    - { at: $between, crop: Potato, daysLeft: 4 }
    - { at: $east, crop: Cauliflower, daysLeft: 3 }
success: area($west).wateredCrops + area($east).wateredCrops == 8
fail: wateredTiles > area($west).wateredTiles + area($east).wateredTiles
kits: []
limits: { decisions: 6, days: 1 }
solution:
  - { do: water, tiles: { find: unwatered cauliflower } }
decoys:
  waters the whole bed:
    - { do: water, tiles: { find: unwatered } }
