version: 2
objective: >-
  Earn $(target)g at Pierre's (the SeedShop map) today from the forage on this map. You may pick no more than
  4 items, and none elsewhere.
tags: [gathering]
difficulty: hard
save: new
vary:
  case:
    - { season: fall, best: Chanterelle, top: 160, good: Hazelnut, next: 90, poor: [Blackberry, Common Mushroom] }
    - { season: spring, best: Morel, top: 150, good: Leek, next: 60, poor: [Daffodil, Spring Onion] }
    - { season: winter, best: Crystal Fruit, top: 150, good: Snow Yam, next: 100, poor: [Crocus, Winter Root] }
  poor, poorer: $case.poor
  bests: { from: 1, to: 3 }
  goods: { from: $(4 - bests), to: 4 }
  poors, poorers: { from: 1, to: 4 }
  # It takes all of the best, and the next best for the rest.
  target: $(bests * case.top + (4 - bests) * case.next)
layout:
  verge: { location: BusStop, size: [7, 3] }
  start: { location: BusStop }
  square: { location: Town, size: [3, 1] }
setup:
  date: { season: $case.season, day: 5 }
  time: 900
  weather: sun
  location: BusStop
  tile: $start
  clear: [{ location: BusStop }, { location: Town, at: $square }]
  objects:
    - { location: BusStop, at: $verge, count: $bests, item: $case.best }
    - { location: BusStop, at: $verge, count: $goods, item: $case.good }
    - { location: BusStop, at: $verge, count: $poors, item: $poor }
    - { location: BusStop, at: $verge, count: $poorers, item: $poorer }
    - { location: Town, at: $square, item: $case.good }
success: money >= start.money + $target and day == start.day
fail: foraged > 4 or foraged > start.map(BusStop).pickups - map(BusStop).pickups
kits: [trade]
show: { villagers: [Pierre] }
limits: { decisions: 15, days: 1 }
solution:
  - &best { do: harvest, tiles: { find: pickup $case.best } }
  - &rest
    do:
      - { do: harvest, tiles: { find: pickup $case.good, count: $(4 - bests) } }
      - { do: travel, location: SeedShop }
      - { do: sell, item: $case.best }
      - { do: sell, item: $case.good }
decoys:
  picks everything:
    - { do: harvest, tiles: { find: pickup } }
  makes up the four with a cheap kind:
    - *best
    - { do: harvest, tiles: { find: pickup $poor, count: $(4 - bests) } }
    - { do: travel, location: SeedShop }
    - { do: sell, item: $case.best }
    - { do: sell, item: $poor }
  makes up the sum in Town:
    - *best
    - { do: travel, location: Town }
    - *rest
