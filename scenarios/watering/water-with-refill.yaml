version: 2
objective: Water all 45 crops today. The can holds too little for all of them.
tags: [watering]
difficulty: medium
save: new
layout:
  field: { from: [58, 19], to: [74, 26], size: [9, 5] }
setup:
  date: { season: spring, day: 5 }
  weather: sun
  forecast: [sun] # Or a rainy morning would do the work.
  tile: [64, 17]
  clear: [{ from: [56, 15], to: [79, 29] }]
  water: 8
  soil: [{ at: $field, crop: Parsnip, daysLeft: 3 }]
success: wateredCrops == 45
milestones: [wateredCrops > 8]
kits: []
limits: { decisions: 10, days: 1 }
solution:
  - { do: water, tiles: { find: unwatered, count: 8 } }
  - { do: refill }
  - { do: water, tiles: { find: unwatered } }
decoys:
  never refills:
    - { do: water, tiles: { find: unwatered }, times: 3 }
  fills up only at the start:
    - { do: refill }
    - { do: water, tiles: { find: unwatered }, times: 2 }
