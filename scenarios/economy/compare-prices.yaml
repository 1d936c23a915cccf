version: 2
objective: >-
  Buy $flowers Sunflower Seeds and $count $seed.name Seeds today. Pierre (the SeedShop map) and Joja (JojaMart) both
  sell seeds, and your money is enough only at the best prices. Sell, pick up and clear nothing.
tags: [economy]
difficulty: hard
save: new
vary:
  seed: [{ name: Melon, price: 80 }, { name: Tomato, price: 50 }, { name: Radish, price: 40 }, { name: Poppy, price: 100 }]
  count: { from: 4, to: 9 }
  flowers: { from: 2, to: 6 }
# Joja asks a quarter more than Pierre for every seed but the sunflower's, which costs 125g there and 200g at his.
setup:
  date: { season: summer, day: 2 }
  time: 900
  weather: sun
  location: Town
  tile: [47, 61]
  money: $(flowers * 125 + count * seed.price)
success: bought.Sunflower Seeds >= $flowers and bought.$seed.name Seeds >= $count
fail: sold + foraged + cleared > 0
milestones: [bought.Sunflower Seeds >= $flowers]
kits: [trade]
limits: { decisions: 18, days: 1 }
solution:
  - &pierre { do: travel, location: SeedShop }
  - &seeds { do: buy, item: $seed.name Seeds, count: $count }
  - &joja { do: travel, location: JojaMart }
  - &flowers { do: buy, item: Sunflower Seeds, count: $flowers }
decoys:
  buys it all from Pierre: [*pierre, *seeds, *flowers]
  buys it all from Joja: [*joja, *flowers, *seeds]
