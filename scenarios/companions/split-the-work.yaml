version: 2
objective: >-
  Before 1400, have the $crop crops in $bed watered, and 4 sea fish caught on the Beach. $farmhand must stay on
  the Farm.
tags: [companions]
difficulty: medium
save: new
toolset: companions
vary:
  angler, farmhand: [Companion1, Companion2]
  crop: [Parsnip, Potato, Garlic, Kale, Cauliflower, Rhubarb]
layout:
  yard: { location: Farm, size: [15, 11] }
  bed: { within: $yard, size: [5, 3], turn: true }
  start: { within: $yard }
setup:
  date: { season: spring, day: 8 }
  weather: sun
  tile: $start
  clear: [{ location: Farm }]
  soil: [{ at: $bed, crop: $crop }]
  companions: { $angler: { location: Beach }, $farmhand: {} }
success: area($bed).wateredCrops == 15 and caught.Sardine + caught.Herring + caught.Anchovy >= 4
fail: time >= 1400 or day != start.day or $farmhand.location is not Farm
limits: { decisions: 12, days: 1 }
solution:
  - { do: stardew_set_mode, target: $angler, mode: fish }
  - { do: stardew_set_mode, target: $farmhand, mode: farm }
  - { do: wait, minutes: 470 }
decoys:
  has both fish:
    - { do: stardew_fish }
    - { do: wait, minutes: 420 }
  has both farm, then fish:
    - { do: stardew_farm }
    - { do: wait, minutes: 120 }
    - { do: stardew_fish }
    - { do: wait, minutes: 300 }
  sleeps and hopes for rain:
    - { do: stardew_set_mode, target: $angler, mode: fish }
    - { do: wait, minutes: 420 }
    - { do: sleep }
