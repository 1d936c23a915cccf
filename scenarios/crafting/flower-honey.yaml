version: 2
objective: >-
  Collect $wanted Honey from your Bee House, for which there is room at $hive and at $hiveB. Honey takes 4
  nights, and has the flavor of the nearest ripe flower within 5 steps on the day that it is collected.
tags: [crafting]
difficulty: medium
save: new
vary:
  wanted, other: [Poppy, Summer Spangle, Sunflower]
  side:
    - { right: 1, wrong: 2, first: $wanted, second: $other }
    - { right: 2, wrong: 1, first: $other, second: $wanted }
layout:
  yard: { location: Farm, size: [15, 9] }
  bed: { within: $yard, size: [2, 1] }
  flower: { beside: $bed, offset: [0, 0] }
  hive: { beside: $bed, offset: [1, 0] }
  bedB: { within: $yard, size: [2, 1] }
  flowerB: { beside: $bedB, offset: [0, 0] }
  hiveB: { beside: $bedB, offset: [1, 0] }
  start: { within: $yard }
setup:
  date: { season: summer, day: 3 }
  weather: sun
  forecast: [sun, sun, sun, sun, sun]
  tile: $start
  clear: [{ from: [0, 0], to: [79, 64] }]
  inventory: { Bee House: 1 }
  soil:
    - { at: $flower, crop: $side.first, ripe: true }
    - { at: $flowerB, crop: $side.second, ripe: true }
success: collected.$wanted Honey >= 1
kits: [crafting, machines]
limits: { decisions: 24, days: 6 }
solution:
  - &place { do: place, item: Bee House, at: { place: $side.right } }
  - &wait { do: sleep, times: 4 }
  - &return { do: travel, location: Farm }
  - &collect { do: collect, tiles: { find: ready Bee } }
decoys:
  sets it by the other flower:
    - { do: place, item: Bee House, at: { place: $side.wrong } }
    - *wait
    - *return
    - *collect
  picks the flowers first:
    - *place
    - *wait
    - *return
    - { do: harvest, tiles: { find: ripe } }
    - *collect
