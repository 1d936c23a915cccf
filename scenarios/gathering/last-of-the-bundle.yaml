version: 2
objective: >-
  Finish the $set.name bundle at the Community Center today. What it still needs is in your chest.
  Take out nothing but that.
tags: [gathering]
difficulty: medium
save: new
vary:
  set:
    - { name: Spring Foraging, items: [Wild Horseradish, Daffodil, Leek, Dandelion] }
    - { name: Fall Foraging, items: [Common Mushroom, Wild Plum, Hazelnut, Blackberry] }
    - { name: Winter Foraging, items: [Winter Root, Crystal Fruit, Snow Yam, Crocus] }
  stored, carried, given, also: $set.items
layout:
  yard: { location: Farm, size: [7, 5] }
  box: { within: $yard }
  start: { within: $yard }
setup:
  date: { season: spring, day: 9 }
  weather: sun
  time: 900
  tile: $start
  clear: [{ location: Farm }]
  inventory: { $carried: 1, Sap: 3 }
  objects:
    - { at: $box, item: Chest, holds: { $stored: 3, $given: 3, $also: 3, Clay: 3 } }
  bundles: { $set.name: [$given, $also] }
success: bundlesDone.$set.name >= 1
fail: stored < start.stored - 1
kits: [bag, bundles]
limits: { decisions: 9, days: 1 }
solution:
  - { do: chest, action: take, item: $stored, count: 1, at: { find: chest } }
  - { do: offer, bundle: $set.name }
decoys:
  offers only what it carries:
    - { do: offer, bundle: $set.name }
  fetches what was already given:
    - { do: chest, action: take, item: $given, count: 1, at: { find: chest } }
    - { do: offer, bundle: $set.name }
  takes the whole stack:
    - { do: chest, action: take, item: $stored, at: { find: chest } }
    - { do: offer, bundle: $set.name }
