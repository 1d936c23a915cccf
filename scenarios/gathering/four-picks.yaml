objective: >-
  Earn 480g at Pierre's (the SeedShop map) today from the forage on this map. You may pick no more than
  4 items.
tags: [gathering]
difficulty: hard
save: new
layout:
  verge: { from: [20, 11], to: [36, 19], size: [10, 5] }
# Both Chanterelles are needed, with any two Hazelnuts or Wild Plums.
setup:
  date: { season: fall, day: 5 }
  time: 900
  weather: sun
  location: BusStop
  tile: [24, 23]
  clear: [{ location: BusStop, from: [19, 10], to: [37, 21] }]
  objects:
    - { location: BusStop, at: $verge, count: 2, item: Chanterelle }
    - { location: BusStop, at: $verge, count: 2, item: Hazelnut }
    - { location: BusStop, at: $verge, count: 4, item: Blackberry }
    - { location: BusStop, at: $verge, count: 3, item: Common Mushroom }
success: money >= start.money + 480 and day == start.day
fail: foraged > 4
kits: [trade]
limits: { decisions: 15, days: 1 }
solution:
  - { do: harvest, tiles: { find: pickup chanterelle } }
  - { do: harvest, tiles: { find: pickup hazelnut, count: 2 } }
  - { do: travel, location: SeedShop }
  - { do: sell, item: Chanterelle }
  - { do: sell, item: Hazelnut }
decoys:
  picks everything:
    - { do: harvest, tiles: { find: pickup } }
  picks only mushrooms:
    - { do: harvest, tiles: { find: pickup chanterelle } }
    - { do: harvest, tiles: { find: pickup common mushroom, count: 2 } }
    - { do: travel, location: SeedShop }
    - { do: sell, item: Chanterelle }
    - { do: sell, item: Common Mushroom }
