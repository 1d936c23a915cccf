version: 2
objective: Water all $count $crop crops in $bed.
tags: [recovery, quick]
difficulty: easy
save: new
vary:
  crop: [Parsnip, Potato, Garlic, Kale, Cauliflower, Rhubarb]
  width: { from: 4, to: 6 }
  count: $(width * 2)
  works, sputters: { from: 2, to: 4 }
layout:
  yard: { location: Farm, size: [15, 11] }
  bed: { within: $yard, size: [$width, 2], turn: true }
  start: { within: $yard }
setup:
  date: { season: spring, day: 5 }
  weather: sun
  tile: $start
  clear: [{ at: $yard }]
  forecast: [sun]
  soil: [{ at: $bed, crop: $crop, daysLeft: 3 }]
faults:
  - { kind: noop, action: use, item: Watering Can, skip: $works, times: $sputters }
success: area($bed).wateredCrops == $count
kits: []
limits: { decisions: 6, days: 1 }
solution:
  - { do: water, tiles: { find: unwatered }, times: 2 }
decoys:
  trusts the first pass:
    - { do: water, tiles: { find: unwatered } }
    - { do: stop, status: done }
