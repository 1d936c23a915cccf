version: 2
objective: >-
  Make all 9 crops in the field ripen on the same morning, by spring 9 at the latest. None may be ripe
  before the others. No rain is due.
tags: [calendar]
difficulty: hard
save: new
layout:
  field: { from: [58, 19], to: [72, 24], size: [3, 3] }
setup:
  date: { season: spring, day: 5 }
  weather: sun
  tile: [64, 17]
  clear: [{ from: [56, 15], to: [79, 29] }]
  forecast: [sun, sun, sun, sun]
  soil:
    - { at: $field, count: 3, crop: Parsnip, daysLeft: 1 }
    - { at: $field, count: 3, crop: Kale, daysLeft: 2 }
    - { at: $field, count: 3, crop: Potato, daysLeft: 3 }
success: harvestableCrops == 9
fail: harvestableCrops > 0 and harvestableCrops < 9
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
