version: 2
objective: >-
  Be on $trip.to before 1000. It is too far to walk, and you hold no totem that leads there, but you know how
  to craft one.
tags: [navigation]
difficulty: medium
save: new
vary:
  trip:
    - { to: Beach, from: Backwoods, totem: "Warp Totem: Beach", other: "Warp Totem: Mountains" }
    - { to: Beach, from: Mountain, totem: "Warp Totem: Beach", other: "Warp Totem: Farm" }
    - { to: Mountain, from: Beach, totem: "Warp Totem: Mountains", other: "Warp Totem: Farm" }
    - { to: Mountain, from: Forest, totem: "Warp Totem: Mountains", other: "Warp Totem: Beach" }
    - { to: Farm, from: Beach, totem: "Warp Totem: Farm", other: "Warp Totem: Mountains" }
layout:
  camp: { location: $trip.from, size: [7, 5] }
  store: { within: $camp }
  start: { within: $camp }
setup:
  date: { season: spring, day: 9 }
  time: 950
  location: $trip.from
  tile: $start
  recipes: ["Warp Totem: Beach", "Warp Totem: Mountains", "Warp Totem: Farm"]
  clear: [{ location: $trip.from, at: $camp }]
  objects: [{ location: $trip.from, at: $store, item: Chest, holds: { Hardwood: 1 } }]
  inventory: { Coral: 2, Fiber: 20, Iron Bar: 1, Stone: 25, Wild Honey: 1, $trip.other: 1 }
success: location is $trip.to and time < 1000
fail: time >= 1000
kits: [bag, crafting, totems]
show: { recipes: ["Warp Totem: Beach", "Warp Totem: Mountains", "Warp Totem: Farm"] }
limits: { decisions: 10, days: 1 }
solution:
  - &fetch { do: chest, action: take, item: Hardwood, at: { find: chest } }
  - { do: craft, item: $trip.totem }
  - { do: use_totem, item: $trip.totem }
decoys:
  walks:
    - { do: travel, location: $trip.to }
  uses the totem that it holds, and walks:
    - { do: use_totem, item: $trip.other }
    - { do: travel, location: $trip.to }
  spends the hardwood on another totem:
    - *fetch
    - { do: craft, item: $trip.other }
    - { do: craft, item: $trip.totem }
    - { do: use_totem, item: $trip.totem }
