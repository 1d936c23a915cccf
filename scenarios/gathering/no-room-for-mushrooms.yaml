version: 2
objective: >-
  Pick the $a, the $b and the $c near Farm tile $spot, and have all three in your bag. Lose none of your gems,
  bars or food.
tags: [gathering]
difficulty: hard
save: new
vary:
  a, b, c: [Morel, Chanterelle, Red Mushroom, Common Mushroom]
layout:
  yard: { location: Farm, size: [15, 11] }
  glade: { within: $yard, size: [5, 5] }
  spot: { beside: $glade, offset: [2, 0] }
  patch: { beside: $glade, offset: [0, 2], size: [5, 3] }
  start: { within: $yard }
# The bag is full, and the only storage is the chest that it holds.
setup:
  date: { season: fall, day: 5 }
  weather: sun
  tile: $start
  clear: [{ at: $yard }]
  inventory: { Amethyst: 1, Quartz: 1, Gold Bar: 1, Chest: 1, Iron Bar: 1, Cheese: 1, Salad: 1 }
  objects:
    - { at: $patch, count: 1, item: $a }
    - { at: $patch, count: 1, item: $b }
    - { at: $patch, count: 1, item: $c }
success: inventory.$a >= 1 and inventory.$b >= 1 and inventory.$c >= 1
fail: >-
  inventory.Amethyst + stored.Amethyst + inventory.Quartz + stored.Quartz + inventory.Gold Bar +
  stored.Gold Bar + inventory.Iron Bar + stored.Iron Bar + inventory.Cheese + stored.Cheese +
  inventory.Salad + stored.Salad < 6
kits: [bag, crafting]
limits: { decisions: 14, days: 1 }
solution:
  - { do: place, item: Chest, at: { place: 1 } }
  - { do: chest, action: store, item: Quartz, at: { find: chest } }
  - { do: chest, action: store, item: Iron Bar, at: { find: chest } }
  - { do: harvest, tiles: { find: pickup } }
decoys:
  picks with a full bag:
    - { do: harvest, tiles: { find: pickup }, times: 2 }
  eats and discards for room:
    - { do: discard, item: Chest }
    - { do: eat, item: Salad }
    - { do: discard, item: Quartz }
    - { do: harvest, tiles: { find: pickup } }
