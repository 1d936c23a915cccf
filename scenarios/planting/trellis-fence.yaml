version: 2
objective: >-
  In the tilled plot $plot, plant $(crops.starter)s on the $border border tiles and $crops.inner Seeds on the
  $middle inner ones, and finish standing on Farm tile $start. Nobody can walk through a $crops.starter once it
  is planted.
tags: [planting]
difficulty: hard
save: new
vary:
  crops:
    - { season: spring, starter: Bean Starter, trellis: Green Bean, inner: Parsnip }
    - { season: summer, starter: Hops Starter, trellis: Hops, inner: Radish }
    - { season: fall, starter: Grape Starter, trellis: Grape, inner: Yam }
  width: [4, 5]
  border: $(2 * width + 4)
  middle: $(2 * width - 4)
layout:
  yard: { location: Farm, size: [15, 11] }
  plot: { within: $yard, size: [$width, 4] }
  inside: { beside: $plot, offset: [1, 1], size: [$(width - 2), 2] }
  start: { within: $yard }
setup:
  date: { season: $crops.season, day: 5 }
  weather: sun
  tile: $start
  clear: [{ at: $yard }]
  inventory: { $crops.starter: $border, $crops.inner Seeds: $middle }
  soil: [{ at: $plot }]
success: >-
  area($plot).crops.$crops.trellis == $border and area($inside).crops.$crops.inner == $middle
  and location is Farm and tileX == $start.x and tileY == $start.y
milestones: [area($inside).crops.$crops.inner == $middle]
kits: []
limits: { decisions: 14, days: 1 }
solution:
  - { do: plant, item: $crops.inner Seeds, tiles: { place: 1, part: inside } }
  - { do: navigate, at: { place: 2 } }
  - { do: plant, item: $crops.starter, tiles: { place: 1, part: border } }
  - { do: navigate, at: { place: 2 } }
decoys:
  plants the border first:
    - { do: plant, item: $crops.starter, tiles: { place: 1, part: border } }
    - { do: plant, item: $crops.inner Seeds, tiles: { place: 1, part: inside } }
    - { do: navigate, at: { place: 2 } }
