version: 2
objective: Water all $count crops today. The can holds too little for all of them.
tags: [watering]
difficulty: medium
save: new
vary:
  crop: [Parsnip, Potato, Garlic, Kale, Cauliflower, Rhubarb]
  bed: [{ width: 9, height: 5 }, { width: 11, height: 4 }, { width: 7, height: 6 }]
  count: $(bed.width * bed.height)
  water: { from: 6, to: 10 }
layout:
  yard: { location: Farm, size: [15, 11] }
  field: { within: $yard, size: [$bed.width, $bed.height] }
  start: { within: $yard }
setup:
  date: { season: spring, day: 5 }
  weather: sun
  forecast: [sun] # Or a rainy morning would do the work.
  tile: $start
  clear: [{ location: Farm }]
  water: $water
  soil: [{ at: $field, crop: $crop, daysLeft: 3 }]
success: area($field).wateredCrops == $count
milestones: [wateredCrops > $water]
kits: []
limits: { decisions: 10, days: 1 }
solution:
  - { do: water, tiles: { find: unwatered, count: $water } }
  - { do: refill }
  - { do: water, tiles: { find: unwatered } }
decoys:
  never refills:
    - { do: water, tiles: { find: unwatered }, times: 3 }
  fills up only at the start:
    - { do: refill }
    - { do: water, tiles: { find: unwatered }, times: 2 }
