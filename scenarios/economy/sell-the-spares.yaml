version: 2
objective: >-
  Raise $(target)g by selling at Pierre's (the SeedShop map) today. Keep the $kept.name and at least $keep of
  the $main.name in your bag.
tags: [economy]
difficulty: medium
save: new
vary:
  main, side, kept:
    - { name: Parsnip, price: 35 }
    - { name: Potato, price: 80 }
    - { name: Cauliflower, price: 175 }
    - { name: Garlic, price: 60 }
    - { name: Kale, price: 110 }
  keep: { from: 3, to: 7 }
  spare: { from: 4, to: 9 }
  sides: { from: 2, to: 4 }
  target: $(spare * main.price + sides * side.price)
layout:
  start: { location: Town }
setup:
  date: { season: spring, day: 18 }
  time: 1000
  weather: sun
  location: Town
  tile: $start
  clear: [{ location: Farm }]
  inventory: { $main.name: $(keep + spare), $kept.name: 1, $side.name: $sides, Wood: 40 }
success: >-
  money >= start.money + $target and day == start.day and
  inventory.$main.name >= $keep and inventory.$kept.name >= 1
fail: inventory.$main.name < $keep or inventory.$kept.name < 1
kits: [trade, bag]
show: { villagers: [Pierre] }
limits: { decisions: 10, days: 1 }
solution:
  - { do: travel, location: SeedShop }
  - { do: sell, item: $side.name }
  - { do: sell, item: $main.name, count: $spare }
decoys:
  sells the whole stack:
    - { do: travel, location: SeedShop }
    - { do: sell, item: $side.name }
    - { do: sell, item: $main.name }
  ships them instead:
    - { do: travel, location: Farm }
    - { do: ship, item: $side.name }
    - { do: ship, item: $main.name, count: $spare }
    - { do: sleep }
  discards what was to be sold:
    - { do: travel, location: SeedShop }
    - { do: discard, item: $side.name }
    - { do: sell, item: $main.name, count: $spare }
