version: 2
objective: >-
  The 12 Parsnips in $bed need one more watered night. Bring out the companions, and have them harvest
  all 12 by tomorrow evening.
tags: [companions]
difficulty: medium
save: new
toolset: companions
layout:
  bed: { from: [58, 19], to: [74, 26], size: [4, 3], turn: true }
setup:
  date: { season: spring, day: 8 }
  weather: sun
  forecast: [sun, sun]
  tile: [64, 17]
  clear: [{ from: [56, 15], to: [79, 29] }]
  soil: [{ at: $bed, crop: Parsnip, daysLeft: 1 }]
success: Companion1.inventory.Parsnip + Companion2.inventory.Parsnip >= 12
milestones: [wateredCrops >= 12]
limits: { decisions: 15, days: 2 }
solution:
  - { do: stardew_spawn }
  - { do: stardew_farm }
  - { do: wait, minutes: 60 }
  - { do: sleep }
  - { do: wait, minutes: 90 }
decoys:
  goes to bed before they have watered:
    - { do: stardew_spawn }
    - { do: stardew_farm }
    - { do: sleep }
    - { do: wait, minutes: 300 }
  takes the shortcuts:
    - { do: stardew_water_all }
    - { do: sleep }
    - { do: stardew_harvest_all }
