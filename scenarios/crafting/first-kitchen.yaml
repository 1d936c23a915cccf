version: 2
objective: >-
  Cook one $meal.dish in your own kitchen within four days. The house has none until Robin upgrades it. She
  also sells Wood, and you have no money to spare.
tags: [crafting]
difficulty: hard
save: new
vary:
  meal:
    - { dish: Fried Egg, held: { Egg: 1 } }
    - { dish: Tortilla, held: { Corn: 1 } }
    - { dish: Bread, held: { Wheat Flour: 1 } }
    - { dish: Hashbrowns, held: { Potato: 1, Oil: 1 } }
  short: { from: 20, to: 200, step: 5 }
layout:
  yard: { location: Farm, size: [7, 5] }
  store: { within: $yard }
  start: { within: $yard }
setup:
  date: { season: spring, day: 3 }
  time: 900
  weather: sun
  tile: $start
  money: $(10000 + 10 * short)
  recipes: [$meal.dish]
  inventory: $meal.held
  clear: [{ location: Farm }]
  objects: [{ at: $store, item: Chest, holds: { Wood: $(450 - short), Stone: 30 } }]
success: cooked.$meal.dish >= 1 and buildings.Upgraded Farmhouse >= 1
kits: [trade, bag, cooking, building]
limits: { decisions: 24, days: 4 }
solution:
  - &fetch { do: chest, action: take, item: Wood, at: { find: chest } }
  - { do: travel, location: ScienceHouse }
  - { do: buy, item: Wood, count: $short }
  - &finish
    do:
      - { do: build, work: order, building: Upgraded Farmhouse }
      - { do: sleep, times: 3 }
      - { do: cook, item: $meal.dish }
decoys:
  buys all the wood:
    - { do: travel, location: ScienceHouse }
    - { do: buy, item: Wood, count: 450 }
    - *finish
  buys none:
    - *fetch
    - { do: travel, location: ScienceHouse }
    - *finish
