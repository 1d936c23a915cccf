version: 2
objective: >-
  Cook one $meal.dish today. Your house has no kitchen, but a Cookout Kit will do, and there is room for one
  at $fire.
tags: [crafting]
difficulty: medium
save: new
vary:
  meal:
    - { dish: Farmer's Lunch, first: Omelet, held: { Duck Egg: 1, Goat Milk: 1 }, stored: Parsnip }
    - { dish: Dish O' The Sea, first: Hashbrowns, held: { Sardine: 2, Oil: 1 }, stored: Potato }
    - { dish: Survival Burger, first: Bread, held: { Cave Carrot: 1, Eggplant: 1 }, stored: Wheat Flour }
    - { dish: Lucky Lunch, first: Tortilla, held: { Sea Cucumber: 1, Blue Jazz: 1 }, stored: Corn }
layout:
  yard: { location: Farm, size: [11, 9] }
  pantry: { within: $yard }
  fire: { within: $yard }
  start: { within: $yard }
setup:
  date: { season: spring, day: 5 }
  weather: sun
  tile: $start
  clear: [{ at: $yard }]
  recipes: [Cookout Kit, $meal.first, $meal.dish]
  inventory: $meal.held
  objects: [{ at: $pantry, item: Chest, holds: { $meal.stored: 1, Wood: 15, Fiber: 10, Coal: 3, Leek: 2 } }]
success: cooked.$meal.dish >= 1
fail: day != start.day
kits: [bag, crafting, cooking]
show: { recipes: [Cookout Kit, all] }
limits: { decisions: 26, days: 1 }
solution:
  - &fetch
    do:
      - { do: chest, action: take, item: Wood, at: { find: chest } }
      - { do: chest, action: take, item: Fiber, at: { find: chest } }
      - { do: chest, action: take, item: Coal, at: { find: chest } }
      - { do: chest, action: take, item: $meal.stored, at: { find: chest } }
  - { do: craft, item: Cookout Kit }
  - { do: place, item: Cookout Kit, at: { place: 1 } }
  - { do: cook, item: $meal.first }
  - { do: cook, item: $meal.dish }
decoys:
  leaves the kit in the bag:
    - *fetch
    - { do: craft, item: Cookout Kit }
    - { do: cook, item: $meal.first }
    - { do: cook, item: $meal.dish }
  skips the first dish:
    - *fetch
    - { do: craft, item: Cookout Kit }
    - { do: place, item: Cookout Kit, at: { place: 1 } }
    - { do: cook, item: $meal.dish }
