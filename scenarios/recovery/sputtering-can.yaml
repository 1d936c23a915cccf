version: 2
objective: Water all 10 Potatoes in $bed.
tags: [recovery, quick]
difficulty: easy
save: new
layout:
  bed: { from: [58, 19], to: [72, 24], size: [5, 2], turn: true }
setup:
  date: { season: spring, day: 5 }
  weather: sun
  tile: [64, 17]
  clear: [{ from: [56, 15], to: [79, 29] }]
  forecast: [sun]
  soil: [{ at: $bed, crop: Potato, daysLeft: 4 }]
faults:
  - { kind: noop, action: use, item: Watering Can, skip: 3, times: 4 }
success: area($bed).wateredCrops == 10
kits: []
limits: { decisions: 6, days: 1 }
solution:
  - { do: water, tiles: { find: unwatered }, times: 2 }
decoys:
  trusts the first pass:
    - { do: water, tiles: { find: unwatered } }
    - { do: stop, status: done }
