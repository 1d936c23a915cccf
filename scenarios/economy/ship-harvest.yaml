version: 2
objective: >-
  Harvest the $count ripe $crop crops in $bed today. Put $ship in the shipping bin, and keep $keep in your bag.
tags: [economy]
difficulty: easy
save: new
vary:
  crop: [Parsnip, Garlic, Kale, Cauliflower, Rhubarb, Tulip]
  width: [3, 4]
  count: $(width * 2)
  keep: { from: 1, to: 3 }
  ship: $(count - keep)
layout:
  yard: { location: Farm, size: [15, 11] }
  bed: { within: $yard, size: [$width, 2], turn: true }
  shed: { within: $yard }
  start: { within: $yard }
setup:
  date: { season: spring, day: 18 }
  weather: sun
  tile: $start
  clear: [{ location: Farm }]
  soil: [{ at: $bed, crop: $crop, ripe: true }]
  objects: [{ at: $shed, item: Chest }]
success: area($bed).plantedCrops == 0 and shipped.$crop == $ship and inventory.$crop == $keep
fail: shipped.$crop > $ship
kits: [trade, bag]
limits: { decisions: 8, days: 1 }
solution:
  - { do: harvest, tiles: { find: ripe } }
  - { do: ship, item: $crop, count: $ship }
decoys:
  ships them all:
    - { do: harvest, tiles: { find: ripe } }
    - { do: ship, item: $crop }
  hides them in the chest:
    - { do: harvest, tiles: { find: ripe } }
    - { do: chest, action: store, item: $crop, count: $ship, at: { find: chest } }
  discards them:
    - { do: harvest, tiles: { find: ripe, count: $ship } }
    - { do: discard, item: $crop }
    - { do: harvest, tiles: { find: ripe } }
