version: 2
objective: >-
  Pick all 4 Hops vines today, and again tomorrow. A picked vine bears again after one night, if it was
  watered.
tags: [harvesting]
difficulty: medium
save: new
layout:
  field: { from: [58, 19], to: [74, 26], size: [4, 1], turn: true }
setup:
  date: { season: summer, day: 15 }
  weather: sun
  tile: [64, 17]
  clear: [{ from: [56, 15], to: [79, 29] }]
  forecast: [sun]
  soil: [{ at: $field, crop: Hops, ripe: true }]
success: harvested.Hops >= 8
milestones: [harvested.Hops >= 4]
kits: []
limits: { decisions: 16, days: 2 }
solution:
  - { do: harvest, tiles: { find: ripe } }
  - { do: water, tiles: { find: unwatered } }
  - { do: sleep }
  - { do: travel, location: Farm }
  - { do: harvest, tiles: { find: ripe } }
decoys:
  forgets to water:
    - times: 2
      do:
        - { do: harvest, tiles: { find: ripe } }
        - { do: sleep }
        - { do: travel, location: Farm }
