version: 2
objective: >-
  Buy the Large Pack, for 2000g, from Pierre (the SeedShop map) today. Raise what you lack by selling what is in
  your bag to a shop that takes it, but keep your $kept.name. Pick up and clear nothing.
tags: [economy]
difficulty: hard
save: new
vary:
  goods, kept:
    - { name: Gold Bar, price: 250, buyer: Blacksmith }
    - { name: Tuna, price: 100, buyer: FishShop }
    - { name: Hardwood, price: 15, buyer: ScienceHouse }
    - { name: Amethyst, price: 100, buyer: Blacksmith }
    - { name: Coral, price: 80, buyer: FishShop }
  count: { from: 4, to: 7 }
# Pierre buys none of these, and the bin pays only tomorrow.
setup:
  date: { season: spring, day: 8 }
  time: 900
  weather: sun
  location: Town
  tile: [47, 61]
  money: $(2000 - count * goods.price)
  inventory: { $goods.name: $count, $kept.name: $count }
success: slots >= 24
fail: foraged + cleared > 0 or inventory.$kept.name < $count or day != start.day
milestones: [sold.$goods.name >= $count]
kits: [trade]
limits: { decisions: 18, days: 1 }
solution:
  - { do: travel, location: $goods.buyer }
  - &sell { do: sell, item: $goods.name }
  - &pierre { do: travel, location: SeedShop }
  - &pack { do: buy, item: Large Pack, count: 1 }
decoys:
  offers it to Pierre: [*pierre, *sell, *pack]
  ships it: [{ do: travel, location: Farm }, { do: ship, item: $goods.name }, *pierre, *pack]
  sells what is to be kept: [{ do: travel, location: $kept.buyer }, { do: sell, item: $kept.name }, *pierre, *pack]
