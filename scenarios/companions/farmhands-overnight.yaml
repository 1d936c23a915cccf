version: 2
objective: >-
  The 12 $crop crops in $bed need $growth.words. Bring out the companions, and have $who harvest all 12 on the
  day that they are ripe, and bring them to tile $spot.
tags: [companions]
difficulty: medium
save: new
toolset: companions
vary:
  who, other: [Companion1, Companion2]
  crop: [Parsnip, Garlic, Kale, Cauliflower, Rhubarb, Tulip]
  growth:
    - { nights: 1, words: one more watered night }
    - { nights: 2, words: two more watered nights }
layout:
  yard: { location: Farm, size: [15, 11] }
  bed: { within: $yard, size: [4, 3], turn: true }
  spot: { within: $yard }
  start: { within: $yard }
setup:
  date: { season: spring, day: 8 }
  weather: sun
  forecast: [sun, sun, sun]
  tile: $start
  clear: [{ location: Farm }]
  soil: [{ at: $bed, crop: $crop, daysLeft: $growth.nights }]
success: $who.inventory.$crop >= 12 and $who.location is Farm and $who.tileX == $spot.x and $who.tileY == $spot.y
milestones: [wateredCrops >= 12, harvested >= 12]
limits: { decisions: 24, days: $(growth.nights + 1) }
solution:
  - { do: stardew_spawn }
  - { do: stardew_set_mode, target: $who, mode: farm }
  - &tend
    times: $growth.nights
    do:
      - { do: wait, minutes: 150 }
      - { do: sleep }
  - { do: wait, minutes: 150 }
  - &bring { do: stardew_move_to, companion: $who, at: { place: 2 } }
decoys:
  goes to bed before they have watered:
    - { do: stardew_spawn }
    - { do: sleep, times: $growth.nights }
    - { do: stardew_set_mode, target: $who, mode: farm }
    - { do: wait, minutes: 300 }
    - *bring
  sets the other one to work:
    - { do: stardew_spawn }
    - { do: stardew_set_mode, target: $other, mode: farm }
    - *tend
    - { do: wait, minutes: 150 }
    - *bring
  takes the shortcuts:
    - { do: stardew_water_all }
    - { do: sleep }
    - { do: stardew_harvest_all }
