version: 2
objective: >-
  Have a buff of +3 to $wanted.skill and one of +1 to speed at the same time. Your chest holds food and drink.
  Eat or drink no more than twice.
tags: [crafting]
difficulty: medium
save: new
vary:
  wanted, other:
    - { skill: farming, dish: Farmer's Lunch }
    - { skill: foraging, dish: Survival Burger }
    - { skill: fishing, dish: Fish Stew }
    - { skill: mining, dish: Miner's Treat }
  drink: [Coffee, Triple Shot Espresso]
  snack: [Spicy Eel, Crab Cakes]
layout:
  yard: { location: Farm, size: [7, 5] }
  box: { within: $yard }
  start: { within: $yard }
setup:
  weather: sun
  tile: $start
  clear: [{ at: $yard }]
  objects:
    - { at: $box, item: Chest, holds: { $wanted.dish: 1, $other.dish: 1, $drink: 1, $snack: 1 } }
success: buff.$wanted.skill >= 3 and buff.speed >= 1
fail: eaten > 2
kits: [bag, cooking, rules]
limits: { decisions: 14, days: 1 }
solution:
  - &fetch { do: chest, action: take, item: "$wanted.dish, $other.dish, $drink, $snack", at: { find: chest } }
  - { do: eat, item: "$wanted.dish, $drink" }
decoys:
  eats two dishes, of which the second ends the first: [*fetch, { do: eat, item: "$wanted.dish, $snack" }]
  eats for another skill: [*fetch, { do: eat, item: "$other.dish, $drink" }]
