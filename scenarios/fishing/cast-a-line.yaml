version: 2
vary:
  where, elsewhere: [Town, Beach, Mountain, Forest]
objective: Land anything at all with your Bamboo Pole on the $where map today, and fish nowhere else.
tags: [fishing, portable]
difficulty: easy
save: new
setup:
  stamina: 270
  # Two tools make way, so that a full bag has room for the pole and a catch.
  remove: [Hoe, Copper Hoe, Steel Hoe, Gold Hoe, Iridium Hoe,
    Watering Can, Copper Watering Can, Steel Watering Can, Gold Watering Can, Iridium Watering Can, Bamboo Pole]
  inventory: { Bamboo Pole: 1 }
  withoutSave:
    date: { season: spring, day: 5 }
    clear: [{ from: [56, 15], to: [79, 29] }]
requires: freeSlots >= 1
success: caught >= 1
fail: caught >= 1 and location is not $where
kits: [fishing]
limits: { decisions: 9, days: 1 }
solution:
  - { do: travel, location: $where }
  - { do: fish, casts: 5, times: 2 }
decoys:
  fishes elsewhere:
    - { do: travel, location: $elsewhere }
    - { do: fish, casts: 5, times: 2 }
