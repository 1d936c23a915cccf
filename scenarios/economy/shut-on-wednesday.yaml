version: 2
objective: >-
  Buy $count $seed.name Seeds, at $(seed.price)g each, from Pierre's (the SeedShop map) today or tomorrow. You
  have no money. You may part with anything in your bag, but pick up and clear nothing.
tags: [economy]
difficulty: hard
save: new
vary:
  seed: [{ name: Cauliflower, price: 80 }, { name: Kale, price: 70 }, { name: Potato, price: 50 }]
  count: { from: 5, to: 8 }
  goods:
    - { name: Iron Bar, price: 120 }
    - { name: Copper Bar, price: 60 }
    - { name: Amethyst, price: 100 }
    - { name: Refined Quartz, price: 50 }
  # Enough, rounded up, to pay what the four Parsnips do not.
  pieces: $((count * seed.price - 140 + goods.price - 1) / goods.price)
  wednesday: [10, 3, 17]
layout:
  start: { location: Farm }
# Pierre is shut today and buys no metal or gems tomorrow, so those must go into the bin tonight.
setup:
  date: { season: spring, day: $wednesday }
  time: 900
  weather: sun
  forecast: [sun]
  tile: $start
  clear: [{ location: Farm }]
  money: 0
  inventory: { Parsnip: 4, $goods.name: $pieces }
success: bought.$seed.name Seeds >= $count
fail: foraged + cleared > 0
kits: [trade]
show: { villagers: [Pierre] }
limits: { decisions: 20, days: 2 }
solution:
  - { do: ship, item: $goods.name }
  - { do: ship, item: Parsnip }
  - { do: sleep }
  - { do: wait, minutes: 180 }
  - { do: travel, location: SeedShop }
  - { do: buy, item: $seed.name Seeds, count: $count }
decoys:
  goes to the shop today:
    - &trade
      do:
        - { do: travel, location: SeedShop }
        - { do: sell, item: Parsnip }
        - { do: sell, item: $goods.name }
        - { do: buy, item: $seed.name Seeds, count: $count }
  carries it all to the shop tomorrow:
    - { do: sleep }
    - { do: wait, minutes: 180 }
    - *trade
