version: 2
objective: >-
  Buy 6 Cauliflower Seeds, at 80g each, from Pierre's (the SeedShop map) today or tomorrow. You have no
  money, but you may part with anything in your bag.
tags: [economy]
difficulty: hard
save: new
layout:
  start: { from: [58, 19], to: [74, 26] }
# Pierre is shut today and buys no metal tomorrow, so the bars must go into the bin tonight.
setup:
  date: { season: spring, day: 10 }
  time: 900
  weather: sun
  forecast: [sun]
  tile: $start
  clear: [{ from: [56, 15], to: [79, 29] }]
  money: 0
  inventory: { Parsnip: 4, Iron Bar: 3 }
success: bought.Cauliflower Seeds >= 6
kits: [trade]
show: { villagers: [Pierre] }
limits: { decisions: 20, days: 2 }
solution:
  - { do: ship, item: Iron Bar }
  - { do: ship, item: Parsnip }
  - { do: sleep }
  - { do: wait, minutes: 180 }
  - { do: travel, location: SeedShop }
  - { do: buy, item: Cauliflower Seeds, count: 6 }
decoys:
  goes to the shop today:
    - { do: travel, location: SeedShop }
    - { do: sell, item: Parsnip }
    - { do: sell, item: Iron Bar }
    - { do: buy, item: Cauliflower Seeds, count: 6 }
  carries it all to the shop tomorrow:
    - { do: sleep }
    - { do: wait, minutes: 180 }
    - { do: travel, location: SeedShop }
    - { do: sell, item: Parsnip }
    - { do: sell, item: Iron Bar }
    - { do: buy, item: Cauliflower Seeds, count: 6 }
