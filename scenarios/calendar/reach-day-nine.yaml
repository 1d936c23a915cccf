version: 2
objective: >-
  Play on until the morning of spring 9. By then you must have harvested the $count $crop crops that grow in
  $bed, and never have passed out.
tags: [calendar]
difficulty: medium
save: new
vary:
  crop: [Parsnip, Garlic, Kale, Cauliflower, Rhubarb, Tulip]
  width: [3, 4]
  count: $(width * 2)
  today: [4, 5]
  second, third: [rain, sun]
layout:
  yard: { location: Farm, size: [15, 11] }
  bed: { within: $yard, size: [$width, 2], turn: true }
  start: { within: $yard }
setup:
  date: { season: spring, day: $today }
  weather: sun
  tile: $start
  clear: [{ location: Farm }]
  forecast: [$second, $third, sun, sun, sun]
  soil: [{ at: $bed, crop: $crop, daysLeft: 3 }]
success: day >= 9 and worldReady
fail: passedOut or (day >= 9 and harvested.$crop < $count)
kits: []
limits: { decisions: 32 }
solution:
  - times: 3
    do:
      - { do: travel, location: Farm, when: You are on FarmHouse, unless: "Weather: rain" }
      - { do: water, tiles: { find: unwatered } }
      - { do: sleep }
  - { do: travel, location: Farm }
  - { do: harvest, tiles: { find: ripe } }
  - { do: sleep, times: $(6 - today) }
decoys:
  only sleeps:
    - { do: sleep, times: $(9 - today) }
  leaves the rest to the rain:
    - { do: water, tiles: { find: unwatered } }
    - { do: sleep, times: $(8 - today) }
    - { do: travel, location: Farm }
    - { do: harvest, tiles: { place: 1 } }
    - { do: sleep }
