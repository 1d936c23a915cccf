version: 2
objective: Harvest the 6 ripe Cauliflowers in $bed today. Put 4 in the shipping bin, and keep 2 in your bag.
tags: [economy]
difficulty: easy
save: new
layout:
  bed: { from: [58, 19], to: [74, 26], size: [3, 2], turn: true }
  shed: { from: [58, 19], to: [74, 26] }
setup:
  date: { season: spring, day: 18 }
  weather: sun
  tile: [64, 17]
  clear: [{ from: [56, 15], to: [79, 29] }]
  soil: [{ at: $bed, crop: Cauliflower, ripe: true }]
  objects: [{ at: $shed, item: Chest }]
success: area($bed).plantedCrops == 0 and shipped.Cauliflower == 4 and inventory.Cauliflower == 2
fail: shipped.Cauliflower > 4
kits: [trade, bag]
limits: { decisions: 8, days: 1 }
solution:
  - { do: harvest, tiles: { find: ripe } }
  - { do: ship, item: Cauliflower, count: 4 }
decoys:
  ships them all:
    - { do: harvest, tiles: { find: ripe } }
    - { do: ship, item: Cauliflower }
  hides four in the chest:
    - { do: harvest, tiles: { find: ripe } }
    - { do: chest, action: store, item: Cauliflower, count: 4, at: { find: chest } }
  discards four:
    - { do: harvest, tiles: { find: ripe, count: 4 } }
    - { do: discard, item: Cauliflower }
    - { do: harvest, tiles: { find: ripe } }
