version: 2
objective: >-
  Break all 24 stones in $quarry today, and do not let your stamina fall to 0. You may use or craft
  anything that you own.
tags: [crafting]
difficulty: hard
save: new
layout:
  quarry: { from: [58, 19], to: [74, 26], size: [8, 3] }
  shed: { from: [58, 19], to: [74, 26] }
setup:
  date: { season: spring, day: 5 }
  weather: sun
  tile: [64, 17]
  clear: [{ from: [56, 15], to: [79, 29] }]
  stamina: 12
  recipes: [Field Snack]
  inventory: { Acorn: 1, Maple Seed: 1, Sap: 6 }
  debris: [{ at: $quarry, kind: stone }]
  objects: [{ at: $shed, item: Chest, holds: { Wood: 20, Pine Cone: 1, Daffodil: 3 } }]
success: area($quarry).stones == 0
fail: exhausted or passedOut
kits: [crafting, bag]
show: { recipes: [all] }
limits: { decisions: 15, days: 1 }
solution:
  - { do: chest, action: take, item: Pine Cone, at: { find: chest } }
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
