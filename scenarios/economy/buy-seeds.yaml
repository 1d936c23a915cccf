version: 2
objective: Buy exactly $count $crop Seeds at Pierre's (the SeedShop map) today, and nothing else.
tags: [economy, quick]
difficulty: easy
save: new
vary:
  crop: [Potato, Parsnip, Cauliflower, Kale, Jazz]
  count: { from: 3, to: 8 }
layout:
  yard: { location: Farm, size: [15, 11] }
  shed: { within: $yard }
  start: { within: $yard }
setup:
  date: { season: spring, day: 5 }
  weather: sun
  time: 900
  tile: $start
  clear: [{ location: Farm }]
  money: 900
  objects: [{ at: $shed, item: Chest, holds: { $crop Seeds: $count } }]
success: bought.$crop Seeds == $count
fail: bought > $count or bought > bought.$crop Seeds
kits: [trade, bag]
show: { villagers: [Pierre] }
limits: { decisions: 8, days: 1 }
solution:
  - { do: travel, location: SeedShop }
  - { do: buy, item: $crop Seeds, count: $count }
decoys:
  takes them from the chest:
    - { do: chest, action: take, item: $crop Seeds, at: { find: chest } }
  buys too many:
    - { do: travel, location: SeedShop }
    - { do: buy, item: $crop Seeds, count: 10 }
