version: 2
objective: >-
  Fill the tilled bed today with crops that will still be alive tomorrow, then sleep. $a.name grows in
  $a.grows, $b.name in $b.grows, $c.name in $c.grows, $d.name in $d.grows, and $e.name in $e.grows.
tags: [planting]
difficulty: hard
save: new
vary:
  lasting, other: [Corn, Wheat, Sunflower]
  doomed, also: [Melon, Radish, Tomato, Poppy]
  early: [Pumpkin, Yam, Eggplant]
  a, b, c, d, e:
    - { name: $lasting, grows: summer and fall }
    - { name: $other, grows: summer and fall }
    - { name: $doomed, grows: summer }
    - { name: $also, grows: summer }
    - { name: $early, grows: fall }
  width: [3, 4]
  stack: $(width + 1)
layout:
  yard: { location: Farm, size: [15, 11] }
  bed: { within: $yard, size: [$width, 2], turn: true }
  start: { within: $yard }
setup:
  date: { season: summer, day: 28 }
  weather: sun
  tile: $start
  clear: [{ location: Farm }]
  forecast: [sun]
  inventory:
    $lasting Seeds: $stack
    $other Seeds: $stack
    $doomed Seeds: $stack
    $also Seeds: $stack
    $early Seeds: $stack
  soil: [{ at: $bed }]
success: season is fall and area($bed).plantedCrops == $(width * 2)
fail: season is fall and area($bed).plantedCrops < $(width * 2)
kits: []
limits: { decisions: 10 }
solution:
  - { do: plant, item: $lasting Seeds, tiles: { find: empty soil, count: $stack } }
  - { do: plant, item: $other Seeds, tiles: { find: empty soil } }
  - { do: sleep }
decoys:
  plants for today:
    - { do: plant, item: $doomed Seeds, tiles: { find: empty soil } }
    - { do: plant, item: $also Seeds, tiles: { find: empty soil } }
    - { do: sleep }
  plants tomorrow:
    - { do: sleep }
    - { do: travel, location: Farm }
    - { do: plant, item: $early Seeds, tiles: { find: empty soil } }
