version: 2
objective: >-
  Pick the Morel, the Chanterelle and the Red Mushroom near Farm tile $spot, and have all three in your
  bag. Lose none of your gems, bars or food.
tags: [gathering]
difficulty: hard
save: new
layout:
  patch: { from: [58, 20], to: [74, 26], size: [5, 3] }
  spot: { beside: $patch, offset: [2, -2] }
# The bag is full, and the only storage is the chest that it holds.
setup:
  date: { season: fall, day: 5 }
  weather: sun
  tile: [64, 17]
  clear: [{ from: [56, 15], to: [79, 29] }]
  inventory: { Amethyst: 1, Quartz: 1, Gold Bar: 1, Chest: 1, Iron Bar: 1, Cheese: 1, Salad: 1 }
  objects:
    - { at: $patch, count: 1, item: Morel }
    - { at: $patch, count: 1, item: Chanterelle }
    - { at: $patch, count: 1, item: Red Mushroom }
success: inventory.Morel >= 1 and inventory.Chanterelle >= 1 and inventory.Red Mushroom >= 1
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
