version: 2
objective: >-
  Have $ripe ripe crops standing in the field tomorrow morning. You are tired: do not let your stamina fall to
  0.
tags: [watering]
difficulty: hard
save: new
vary:
  most, some, one: [Parsnip, Potato, Garlic, Kale, Cauliflower, Rhubarb]
  dry: { from: 3, to: 6 }
  ripe: $(dry + 1)
layout:
  yard: { location: Farm, size: [15, 11] }
  field: { within: $yard, size: [5, 3], turn: true }
  start: { within: $yard }
setup:
  date: { season: spring, day: 5 }
  weather: sun
  tile: $start
  clear: [{ location: Farm }]
  forecast: [sun]
  stamina: $(2 * dry + 1)
  soil:
    - { at: $field, crop: $most, daysLeft: 2 }
    - { at: $field, count: $(dry - 2), crop: $most, daysLeft: 1 }
    - { at: $field, count: 2, crop: $some, daysLeft: 1 }
    - { at: $field, count: 1, crop: $one, daysLeft: 1, watered: true }
    - { at: $field, count: 3, crop: $some, daysLeft: 3 }
success: harvestableCrops >= $ripe
fail: exhausted or passedOut or (day != start.day and harvestableCrops < $ripe)
kits: []
limits: { decisions: 7 }
solution:
  - { do: water, tiles: { find: unwatered 1d } }
  - { do: sleep }
decoys:
  waters everything:
    - { do: water, tiles: { find: unwatered } }
    - { do: sleep }
  rests first:
    - { do: sleep }
    - { do: travel, location: Farm }
    - { do: water, tiles: { find: unwatered 1d } }
    - { do: sleep }
