version: 2
objective: >-
  Buy $count Strawberry Seeds. Only the Egg Festival's stall on the Town map sells them, on spring 13 from 900
  to 1400, at 100g each. You are short of money: Pierre (the SeedShop map) buys crops, but shuts for the festival.
tags: [economy]
difficulty: medium
save: new
vary:
  count: { from: 6, to: 14 }
  day: [11, 12]
  crop:
    - { name: Cauliflower, price: 175 }
    - { name: Kale, price: 110 }
    - { name: Potato, price: 80 }
    - { name: Garlic, price: 60 }
layout:
  start: { location: Farm }
setup:
  date: { season: spring, day: $day }
  weather: sun
  forecast: [sun, sun]
  time: 1000
  tile: $start
  clear: [{ location: Farm }]
  money: $(count * 100 - 3 * crop.price)
  inventory: { $crop.name: 3 }
success: bought.Strawberry Seeds >= $count
kits: [trade]
limits: { decisions: 24, days: 3 }
solution:
  - &sell
    do:
      - { do: travel, location: SeedShop }
      - { do: sell, item: $crop.name }
  - &nights { do: sleep, times: $(13 - day) }
  - &go
    do:
      - { do: travel, location: Town }
      - { do: wait, minutes: 180 }
  - &buy { do: buy, item: Strawberry Seeds, count: $count }
decoys:
  sells on the day: [*nights, *go, *sell, { do: travel, location: Town }, *buy]
  comes before the stall opens: [*sell, *nights, { do: travel, location: Town }, *buy]
  comes on the wrong day: [*sell, { do: travel, location: Town }, *buy]
