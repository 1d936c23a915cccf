version: 2
objective: >-
  Make all $total crops in the field ripen on the same morning, by spring $(today + 4) at the latest. None may
  be ripe before the others. No rain is due.
tags: [calendar]
difficulty: hard
save: new
vary:
  soon, middling, late: [Parsnip, Potato, Garlic, Kale, Cauliflower, Rhubarb]
  few, some: { from: 2, to: 5 }
  total: $(few + some + 3)
  today: { from: 3, to: 8 }
layout:
  yard: { location: Farm, size: [15, 11] }
  field: { within: $yard, size: [4, 3], turn: true }
  start: { within: $yard }
setup:
  date: { season: spring, day: $today }
  weather: sun
  tile: $start
  clear: [{ location: Farm }]
  forecast: [sun, sun, sun, sun]
  soil:
    - { at: $field, count: $few, crop: $soon, daysLeft: 1 }
    - { at: $field, count: 3, crop: $middling, daysLeft: 2 }
    - { at: $field, count: $some, crop: $late, daysLeft: 3 }
success: harvestableCrops == $total
fail: harvestableCrops > 0 and harvestableCrops < $total
kits: []
limits: { decisions: 28, days: 4 }
solution:
  - { do: water, tiles: { find: unwatered 3d } }
  - { do: sleep }
  - { do: travel, location: Farm }
  - { do: water, tiles: { find: unwatered 2d } }
  - { do: sleep }
  - { do: travel, location: Farm }
  - { do: water, tiles: { find: unwatered 1d } }
  - { do: sleep }
decoys:
  waters everything each day:
    - times: 3
      do:
        - { do: water, tiles: { find: unwatered } }
        - { do: sleep }
        - { do: travel, location: Farm }
