version: 2
objective: >-
  Have 5 ripe crops standing in the field tomorrow morning. You are tired: do not let your stamina fall to
  0.
tags: [watering]
difficulty: hard
save: new
layout:
  field: { from: [58, 19], to: [74, 26], size: [5, 3] }
setup:
  date: { season: spring, day: 5 }
  weather: sun
  tile: [64, 17]
  clear: [{ from: [56, 15], to: [79, 29] }]
  forecast: [sun]
  stamina: 9
  soil:
    - { at: $field, crop: Parsnip, daysLeft: 2 }
    - { at: $field, count: 2, crop: Parsnip, daysLeft: 1 }
    - { at: $field, count: 2, crop: Potato, daysLeft: 1 }
    - { at: $field, count: 1, crop: Garlic, daysLeft: 1, watered: true }
    - { at: $field, count: 3, crop: Potato, daysLeft: 3 }
success: harvestableCrops >= 5
fail: exhausted or passedOut or (day != start.day and harvestableCrops < 5)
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
