version: 2
objective: >-
  Water every $crop today, without refilling the can. An upgraded can waters several tiles at once, for less
  water, when one call names them together.
tags: [watering]
difficulty: medium
save: new
vary:
  crop, other: [Parsnip, Potato, Kale]
layout:
  yard: { location: Farm, size: [17, 12] }
  bed: { within: $yard, size: [6, 3] }
  spare: { within: $yard, size: [3, 2] }
  start: { within: $yard }
# The water is enough for the bed in two charges, and for less than half of it a tile at a time.
setup:
  date: { season: spring, day: 5 }
  weather: sun
  tile: $start
  clear: [{ at: $yard }]
  remove: [Watering Can]
  inventory: { Gold Watering Can: 1 }
  water: 8
  soil:
    - { at: $bed, crop: $crop }
    - { at: $spare, crop: $other }
success: wateredCrops.$crop >= 18
fail: wateringCanWater > 8 or day != start.day
kits: []
limits: { decisions: 8, days: 1 }
solution:
  - { do: water, tiles: { find: unwatered $crop } }
decoys:
  waters a tile at a time:
    - { do: water, tiles: { find: unwatered $crop, count: 1 }, times: 8 }
  waters the other crop first:
    - { do: water, tiles: { find: unwatered $other } }
    - { do: water, tiles: { find: unwatered $crop } }
