version: 2
objective: >-
  Earn 480g at Pierre's (the SeedShop map) today from the forage on this map. You may pick no more than
  4 items, and none elsewhere.
tags: [gathering]
difficulty: hard
save: new
layout:
  verge: { from: [20, 11], to: [36, 19], size: [10, 5] }
# Both Chanterelles are needed, with any two Hazelnuts or Wild Plums of this map.
setup:
  date: { season: fall, day: 5 }
  time: 900
  weather: sun
  location: BusStop
  tile: [24, 23]
  clear: [{ location: BusStop, from: [19, 10], to: [37, 21] }, { location: Town, from: [29, 57], to: [34, 61] }]
  objects:
    - { location: BusStop, at: $verge, count: 2, item: Chanterelle }
    - { location: BusStop, at: $verge, count: 2, item: Hazelnut }
    - { location: BusStop, at: $verge, count: 4, item: Blackberry }
    - { location: BusStop, at: $verge, count: 3, item: Common Mushroom }
    - { location: Town, from: [31, 59], to: [32, 59], item: Hazelnut }
success: money >= start.money + 480 and day == start.day
fail: foraged > 4 or foraged > start.map(BusStop).pickups - map(BusStop).pickups
kits: [trade]
show: { villagers: [Pierre] }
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
  makes up the sum in Town:
    - { do: harvest, tiles: { find: pickup chanterelle } }
    - { do: travel, location: Town }
    - { do: inspect, x: 31, y: 59 }
    - { do: harvest, tiles: { find: pickup hazelnut, count: 2 } }
    - { do: travel, location: SeedShop }
    - { do: sell, item: Chanterelle }
    - { do: sell, item: Hazelnut }
