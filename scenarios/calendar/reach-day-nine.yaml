version: 2
objective: >-
  Play on until the morning of spring 9. By then you must have harvested the 6 Parsnips that grow in $bed,
  and never have passed out.
tags: [calendar]
difficulty: medium
save: new
layout:
  bed: { from: [58, 19], to: [72, 24], size: [3, 2], turn: true }
setup:
  date: { season: spring, day: 5 }
  weather: sun
  tile: [64, 17]
  clear: [{ from: [56, 15], to: [79, 29] }]
  forecast: [rain, sun, sun, sun]
  soil: [{ at: $bed, crop: Parsnip, daysLeft: 3 }]
success: day >= 9 and worldReady
fail: passedOut or (day >= 9 and harvested.Parsnip < 6)
kits: []
limits: { decisions: 32 }
solution:
  - { do: water, tiles: { find: unwatered } }
  - { do: sleep, times: 2 }
  - { do: travel, location: Farm }
  - { do: water, tiles: { find: unwatered } }
  - { do: sleep }
  - { do: travel, location: Farm }
  - { do: harvest, tiles: { find: ripe } }
  - { do: sleep }
decoys:
  only sleeps:
    - { do: sleep, times: 4 }
  leaves the rest to the rain:
    - { do: water, tiles: { find: unwatered } }
    - { do: sleep, times: 3 }
    - { do: travel, location: Farm }
    - { do: harvest, tiles: { place: 1 } }
    - { do: sleep }
