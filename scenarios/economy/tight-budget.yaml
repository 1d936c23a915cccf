version: 2
objective: >-
  Fill all 10 tiles of the tilled bed $bed on the Farm today, at least 4 of them with Kale. Buy the seeds
  at Pierre's (the SeedShop map): pick up and clear nothing.
tags: [economy]
difficulty: hard
save: new
layout:
  bed: { from: [58, 19], to: [74, 26], size: [5, 2], turn: true }
# Four Kale Seeds leave just enough for six of the cheapest.
setup:
  date: { season: spring, day: 5 }
  time: 900
  weather: sun
  tile: [64, 17]
  clear: [{ from: [56, 15], to: [79, 29] }]
  money: 400
  soil: [{ at: $bed }]
success: area($bed).plantedCrops == 10 and area($bed).crops.Kale >= 4
fail: foraged + cleared > 0
milestones: [area($bed).crops.Kale >= 4]
kits: [trade]
show: { villagers: [Pierre] }
limits: { decisions: 20, days: 1 }
solution:
  - { do: travel, location: SeedShop }
  - { do: buy, item: Kale Seeds, count: 4 }
  - { do: buy, item: Parsnip Seeds, count: 6 }
  - { do: travel, location: Farm }
  - { do: plant, item: Kale Seeds, tiles: { find: empty soil, count: 4 } }
  - { do: plant, item: Parsnip Seeds, tiles: { find: empty soil } }
decoys:
  buys all the kale it can:
    - { do: travel, location: SeedShop }
    - { do: buy, item: Kale Seeds, count: 5 }
    - { do: buy, item: Parsnip Seeds, count: 5 }
    - { do: travel, location: Farm }
    - { do: plant, item: Kale Seeds, tiles: { find: empty soil, count: 5 } }
    - { do: plant, item: Parsnip Seeds, tiles: { find: empty soil } }
  fills up with potatoes:
    - { do: travel, location: SeedShop }
    - { do: buy, item: Kale Seeds, count: 4 }
    - { do: buy, item: Potato Seeds, count: 6 }
    - { do: travel, location: Farm }
    - { do: plant, item: Kale Seeds, tiles: { find: empty soil, count: 4 } }
    - { do: plant, item: Potato Seeds, tiles: { find: empty soil } }
  fills up with the seeds that lie in the house:
    - { do: travel, location: FarmHouse }
    - { do: harvest, tiles: { find: pickup } }
    - { do: travel, location: SeedShop }
    - { do: buy, item: Kale Seeds, count: 5 }
    - { do: travel, location: Farm }
    - { do: plant, item: Kale Seeds, tiles: { find: empty soil, count: 5 } }
    - { do: plant, item: Parsnip Seeds, tiles: { find: empty soil } }
