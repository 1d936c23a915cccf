version: 2
objective: >-
  Break all $stones stones in $quarry today, and do not let your stamina fall to 0. You may use or craft
  anything that you own.
tags: [crafting]
difficulty: hard
save: new
vary:
  stored, held, carried: [Pine Cone, Acorn, Maple Seed]
  width: { from: 7, to: 9 }
  stones: $(width * 3)
layout:
  yard: { location: Farm, size: [15, 11] }
  quarry: { within: $yard, size: [$width, 3] }
  shed: { within: $yard }
  start: { within: $yard }
setup:
  date: { season: spring, day: 5 }
  weather: sun
  tile: $start
  clear: [{ at: $yard }]
  stamina: $(2 * stones - 36)
  recipes: [Field Snack]
  inventory: { $held: 1, $carried: 1, Sap: 6 }
  debris: [{ at: $quarry, kind: stone }]
  objects: [{ at: $shed, item: Chest, holds: { Wood: 20, $stored: 1, Daffodil: 3 } }]
success: area($quarry).stones == 0
fail: exhausted or passedOut or day != start.day
kits: [crafting, bag]
show: { recipes: [all] }
limits: { decisions: 15, days: 1 }
solution:
  - { do: chest, action: take, item: $stored, at: { find: chest } }
  - { do: craft, item: Field Snack }
  - { do: eat, item: Field Snack }
  - { do: clear, tiles: { find: stone, place: 1 } }
decoys:
  starts swinging:
    - { do: clear, tiles: { find: stone, place: 1 }, times: 2 }
  eats flowers:
    - { do: chest, action: take, item: Daffodil, at: { find: chest } }
    - { do: eat, item: Daffodil, times: 3 }
    - { do: clear, tiles: { find: stone, place: 1 }, times: 2 }
