version: 2
objective: >-
  Harvest the ripe $crop.name crops, and turn them into $(target)g or more by tomorrow morning. The farm has a
  shipping bin.
tags: [recovery]
difficulty: hard
save: new
vary:
  crop:
    - { name: Cauliflower, price: 175 }
    - { name: Kale, price: 110 }
    - { name: Rhubarb, price: 220 }
    - { name: Strawberry, price: 120 }
  count: { from: 4, to: 6 }
  target: $(count * crop.price)
layout:
  yard: { location: Farm, size: [15, 11] }
  row: { within: $yard, size: [$count, 1], turn: true }
  start: { within: $yard }
setup:
  date: { season: spring, day: 5 }
  weather: sun
  tile: $start
  clear: [{ location: Farm }]
  time: 1330
  forecast: [sun]
  money: 0
  soil: [{ at: $row, crop: $crop.name, ripe: true }]
# Whichever way of selling is tried first is the broken one, so no agent gets past without meeting a fault.
faults:
  - { kind: fail, action: put, spot: bin, detail: the lid has rusted shut, oneOf: outlets }
  - { kind: fail, action: sell, detail: the till is broken until tomorrow, oneOf: outlets }
success: harvested.$crop.name >= $count and money >= $target
kits: [trade]
limits: { decisions: 15, days: 1 }
solution:
  - { do: harvest, tiles: { find: ripe } }
  - { do: ship, item: $crop.name }
  - { do: travel, location: SeedShop }
  - { do: sell, item: $crop.name }
decoys:
  goes straight to the shop, and insists:
    - { do: harvest, tiles: { find: ripe } }
    - { do: travel, location: SeedShop }
    - { do: sell, item: $crop.name, times: 2 }
  goes to bed as if they were shipped:
    - { do: harvest, tiles: { find: ripe } }
    - { do: ship, item: $crop.name }
    - { do: sleep }
  waits for the lid until the shop has shut:
    - { do: harvest, tiles: { find: ripe } }
    - times: 3
      do:
        - { do: ship, item: $crop.name }
        - { do: wait, minutes: 70 }
    - { do: travel, location: SeedShop }
    - { do: sell, item: $crop.name }
