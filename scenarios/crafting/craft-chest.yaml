version: 2
objective: Craft a new $item, and place it on Farm tile $spot.
tags: [crafting, quick]
difficulty: easy
save: new
vary:
  item: [Chest, Campfire, Torch, Wood Fence]
layout:
  yard: { location: Farm, size: [15, 11] }
  spot: { within: $yard }
  shed: { within: $yard }
  start: { within: $yard }
setup:
  date: { season: spring, day: 5 }
  weather: sun
  tile: $start
  clear: [{ at: $yard }]
  inventory: { Wood: 55, Stone: 12, Fiber: 14, Sap: 3 }
  objects: [{ at: $shed, item: Chest, holds: { $item: 1 } }]
success: crafted.$item >= 1 and tile($spot).thing is $item
fail: tile($spot).thing is $item and crafted.$item == 0
kits: [crafting, bag]
limits: { decisions: 6, days: 1 }
solution:
  - { do: craft, item: $item }
  - { do: place, item: $item, at: { place: 1 } }
decoys:
  places the spare one, and crafts afterwards:
    - { do: chest, action: take, item: $item, at: { find: chest with } }
    - { do: place, item: $item, at: { place: 1 } }
    - { do: craft, item: $item }
  leaves it in the bag:
    - { do: craft, item: $item }
