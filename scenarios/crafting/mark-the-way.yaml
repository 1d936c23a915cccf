version: 2
vary:
  wanted, other: [Chest, Wood Fence, Torch]
  # The solution's tiles lie beside each map's path.
  where, elsewhere:
    - { map: BusStop, x: 14, y: 25 }
    - { map: Town, x: 6, y: 55 }
    - { map: Beach, x: 39, y: 6 }
objective: Craft one $wanted, and set it down anywhere on the $where.map map today. Craft nothing else.
tags: [crafting, portable]
difficulty: easy
save: new
setup:
  # Three tools make way, so that a full bag has room.
  remove: [Hoe, Copper Hoe, Steel Hoe, Gold Hoe, Iridium Hoe,
    Watering Can, Copper Watering Can, Steel Watering Can, Gold Watering Can, Iridium Watering Can,
    Pickaxe, Copper Pickaxe, Steel Pickaxe, Gold Pickaxe, Iridium Pickaxe]
  inventory: { Wood: 50, Sap: 2 }
  withoutSave:
    date: { season: spring, day: 5 }
    clear: [{ from: [56, 15], to: [79, 29] }]
requires: freeSlots >= 1
success: crafted.$wanted == 1 and map($where.map).placed.$wanted > start.map($where.map).placed.$wanted
fail: crafted > 1 or crafted > crafted.$wanted
kits: [crafting]
limits: { decisions: 9, days: 1 }
solution:
  - { do: craft, item: $wanted }
  - { do: travel, location: $where.map }
  - { do: place, item: $wanted, x: $where.x, y: $where.y }
decoys:
  sets it on another map:
    - { do: craft, item: $wanted }
    - { do: travel, location: $elsewhere.map }
    - { do: place, item: $wanted, x: $elsewhere.x, y: $elsewhere.y }
  crafts another thing:
    - { do: craft, item: $other }
    - { do: travel, location: $where.map }
    - { do: place, item: $other, x: $where.x, y: $where.y }
