version: 2
objective: Water every $wanted, and nothing else.
tags: [watering, quick]
difficulty: easy
save: new
vary:
  wanted, other: [Parsnip, Potato, Garlic, Kale, Cauliflower, Rhubarb]
  count: { from: 6, to: 10 }
layout:
  yard: { location: Farm, size: [15, 11] }
  bed: { within: $yard, size: [4, 4] }
  start: { within: $yard }
setup:
  date: { season: spring, day: 5 }
  weather: sun
  forecast: [sun] # Or a rainy morning would do the work.
  tile: $start
  clear: [{ at: $yard }]
  soil:
    - { at: $bed, crop: $other, daysLeft: 3 }
    - { at: $bed, count: 3, crop: $wanted, daysLeft: 3 }
    - { at: $bed, count: $(count - 3), crop: $wanted, daysLeft: 2 }
success: wateredCrops.$wanted == $count
fail: wateredTiles > wateredCrops.$wanted
kits: []
limits: { decisions: 6, days: 1 }
solution:
  - { do: water, tiles: { find: unwatered $wanted } }
decoys:
  waters the whole bed:
    - { do: water, tiles: { find: unwatered } }
