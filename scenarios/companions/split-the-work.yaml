version: 2
objective: >-
  Before 1400, have the Cauliflowers in $bed watered, and 4 sea fish caught on the Beach. Companion2 must
  stay on the Farm.
tags: [companions]
difficulty: medium
save: new
toolset: companions
layout:
  bed: { from: [58, 19], to: [74, 26], size: [5, 3], turn: true }
setup:
  date: { season: spring, day: 8 }
  weather: sun
  tile: [64, 17]
  clear: [{ from: [56, 15], to: [79, 29] }]
  soil: [{ at: $bed, crop: Cauliflower }]
  companions: { Companion1: { location: Beach } }
success: area($bed).wateredCrops == 15 and caught.Sardine + caught.Herring + caught.Anchovy >= 4
fail: time >= 1400 or day != start.day or Companion2.location is not Farm
limits: { decisions: 12, days: 1 }
solution:
  - { do: stardew_set_mode, target: Companion1, mode: fish }
  - { do: stardew_set_mode, target: Companion2, mode: farm }
  - { do: wait, minutes: 420 }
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
    - { do: stardew_set_mode, target: Companion1, mode: fish }
    - { do: wait, minutes: 420 }
    - { do: sleep }
