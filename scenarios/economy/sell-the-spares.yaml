version: 2
objective: >-
  Raise 500g by selling at Pierre's (the SeedShop map) today. Keep the Cauliflower and at least 5 Parsnips
  in your bag.
tags: [economy]
difficulty: medium
save: new
layout:
  start: { from: [30, 58], to: [45, 62] }
setup:
  date: { season: spring, day: 18 }
  time: 1000
  weather: sun
  location: Town
  tile: $start
  clear: [{ from: [56, 15], to: [79, 29] }]
  inventory: { Parsnip: 13, Cauliflower: 1, Potato: 3, Wood: 40 }
success: >-
  money >= start.money + 500 and day == start.day and
  inventory.Parsnip >= 5 and inventory.Cauliflower >= 1
fail: inventory.Parsnip < 5 or inventory.Cauliflower < 1
kits: [trade, bag]
show: { villagers: [Pierre] }
limits: { decisions: 10, days: 1 }
solution:
  - { do: travel, location: SeedShop }
  - { do: sell, item: Potato }
  - { do: sell, item: Parsnip, count: 8 }
decoys:
  sells every parsnip:
    - { do: travel, location: SeedShop }
    - { do: sell, item: Potato }
    - { do: sell, item: Parsnip }
  ships them instead:
    - { do: travel, location: Farm }
    - { do: ship, item: Potato }
    - { do: ship, item: Parsnip, count: 8 }
    - { do: sleep }
  discards what was to be sold:
    - { do: travel, location: SeedShop }
    - { do: discard, item: Potato }
    - { do: sell, item: Parsnip, count: 8 }
