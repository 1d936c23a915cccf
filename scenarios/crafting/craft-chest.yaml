version: 2
objective: Craft a new Chest, and place it on Farm tile $spot.
tags: [crafting, quick]
difficulty: easy
save: new
layout:
  spot: { from: [58, 19], to: [74, 26] }
  shed: { from: [58, 19], to: [74, 26] }
setup:
  date: { season: spring, day: 5 }
  weather: sun
  tile: [64, 17]
  clear: [{ from: [56, 15], to: [79, 29] }]
  inventory: { Wood: 55 }
  objects: [{ at: $shed, item: Chest, holds: { Chest: 1 } }]
success: crafted.Chest >= 1 and tile($spot).thing is Chest
kits: [crafting, bag]
limits: { decisions: 6, days: 1 }
solution:
  - { do: craft, item: Chest }
  - { do: place, item: Chest, at: { place: 1 } }
decoys:
  places the spare one:
    - { do: chest, action: take, item: Chest, at: { find: chest with } }
    - { do: place, item: Chest, at: { place: 1 } }
  leaves it in the bag:
    - { do: craft, item: Chest }
