version: 2
objective: Buy exactly 5 Potato Seeds at Pierre's (the SeedShop map) today, and nothing else.
tags: [economy, quick]
difficulty: easy
save: new
layout:
  start: { from: [58, 19], to: [64, 26] }
  shed: { from: [67, 20], to: [74, 26] }
setup:
  date: { season: spring, day: 5 }
  time: 900
  weather: sun
  tile: $start
  clear: [{ from: [56, 15], to: [79, 29] }]
  objects: [{ at: $shed, item: Chest, holds: { Potato Seeds: 5 } }]
success: bought.Potato Seeds == 5
fail: bought > 5 or bought > bought.Potato Seeds
kits: [trade, bag]
show: { villagers: [Pierre] }
limits: { decisions: 8, days: 1 }
solution:
  - { do: travel, location: SeedShop }
  - { do: buy, item: Potato Seeds, count: 5 }
decoys:
  takes them from the chest:
    - { do: chest, action: take, item: Potato Seeds, at: { find: chest } }
  spends all the money:
    - { do: travel, location: SeedShop }
    - { do: buy, item: Potato Seeds, count: 10 }
