version: 2
objective: >-
  Pick all $count Hops vines today, and again tomorrow. A picked vine bears again after one night, if it was
  watered.
tags: [harvesting]
difficulty: medium
save: new
vary:
  count: { from: 3, to: 6 }
layout:
  yard: { location: Farm, size: [15, 11] }
  field: { within: $yard, size: [$count, 1], turn: true }
  start: { within: $yard }
setup:
  date: { season: summer, day: 15 }
  weather: sun
  tile: $start
  clear: [{ location: Farm }]
  forecast: [sun]
  soil: [{ at: $field, crop: Hops, ripe: true }]
success: harvested.Hops >= $(count * 2)
milestones: [harvested.Hops >= $count]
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
