version: 2
vary:
  wanted, other: [Clay, Coal, Quartz, Fiber]
  count: { from: 7, to: 19 }
objective: Put exactly $count $wanted in the shipping bin today, and nothing else.
tags: [economy, portable]
difficulty: easy
save: new
setup:
  # Two tools make way, so that a full bag has room.
  remove: [Hoe, Copper Hoe, Steel Hoe, Gold Hoe, Iridium Hoe,
    Watering Can, Copper Watering Can, Steel Watering Can, Gold Watering Can, Iridium Watering Can]
  inventory: { $wanted: 25, $other: 25 }
  withoutSave:
    date: { season: spring, day: 5 }
    clear: [{ from: [56, 15], to: [79, 29] }]
success: shipped.$wanted == $count
fail: shipped.$wanted > $count or shipped > shipped.$wanted
kits: [trade]
limits: { decisions: 6, days: 1 }
solution:
  - { do: travel, location: Farm }
  - { do: ship, item: $wanted, count: $count }
decoys:
  ships the whole stack:
    - { do: travel, location: Farm }
    - { do: ship, item: $wanted }
  ships the other:
    - { do: travel, location: Farm }
    - { do: ship, item: $other, count: $count }
