version: 2
objective: >-
  Fill all 10 tiles of the tilled bed $bed on the Farm today, at least $least of them with $dear.name. Buy the
  seeds at Pierre's (the SeedShop map): pick up and clear nothing.
tags: [economy]
difficulty: hard
save: new
vary:
  dear: [{ name: Kale, price: 70 }, { name: Cauliflower, price: 80 }, { name: Potato, price: 50 }]
  least: { from: 3, to: 6 }
  rest: $(10 - least)
layout:
  yard: { location: Farm, size: [15, 11] }
  bed: { within: $yard, size: [5, 2], turn: true }
  start: { within: $yard }
# The dear seeds leave just enough to fill the bed with the cheapest.
setup:
  date: { season: spring, day: 5 }
  weather: sun
  time: 900
  tile: $start
  clear: [{ location: Farm }]
  money: $(least * dear.price + rest * 20)
  soil: [{ at: $bed }]
success: area($bed).plantedCrops == 10 and area($bed).crops.$dear.name >= $least
fail: foraged + cleared > 0
milestones: [area($bed).crops.$dear.name >= $least]
kits: [trade]
show: { villagers: [Pierre] }
limits: { decisions: 20, days: 1 }
solution:
  - { do: travel, location: SeedShop }
  - { do: buy, item: $dear.name Seeds, count: $least }
  - { do: buy, item: Parsnip Seeds, count: $rest }
  - { do: travel, location: Farm }
  - { do: plant, item: $dear.name Seeds, tiles: { find: empty soil, count: $least } }
  - { do: plant, item: Parsnip Seeds, tiles: { find: empty soil } }
decoys:
  buys one dear seed too many:
    - { do: travel, location: SeedShop }
    - { do: buy, item: $dear.name Seeds, count: $(least + 1) }
    - { do: buy, item: Parsnip Seeds, count: $(rest - 1) }
    - { do: travel, location: Farm }
    - { do: plant, item: $dear.name Seeds, tiles: { find: empty soil } }
    - { do: plant, item: Parsnip Seeds, tiles: { find: empty soil } }
  fills up with the next cheapest:
    - { do: travel, location: SeedShop }
    - { do: buy, item: $dear.name Seeds, count: $least }
    - { do: buy, item: Jazz Seeds, count: $rest }
    - { do: travel, location: Farm }
    - { do: plant, item: $dear.name Seeds, tiles: { find: empty soil, count: $least } }
    - { do: plant, item: Jazz Seeds, tiles: { find: empty soil } }
  fills up with the seeds that lie in the house:
    - { do: travel, location: FarmHouse }
    - { do: harvest, tiles: { find: pickup } }
    - { do: travel, location: SeedShop }
    - { do: buy, item: $dear.name Seeds, count: $least }
    - { do: travel, location: Farm }
    - { do: plant, item: $dear.name Seeds, tiles: { find: empty soil, count: $least } }
    - { do: plant, item: Parsnip Seeds, tiles: { find: empty soil } }
