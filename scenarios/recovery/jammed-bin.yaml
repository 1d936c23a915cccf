version: 2
objective: >-
  Harvest the ripe Cauliflowers, and turn them into 700g or more by tomorrow morning. The shipping bin is
  close by.
tags: [recovery]
difficulty: hard
save: new
layout:
  row: { from: [58, 19], to: [72, 24], size: [4, 1], turn: true }
setup:
  date: { season: spring, day: 5 }
  weather: sun
  tile: [64, 17]
  clear: [{ from: [56, 15], to: [79, 29] }]
  time: 1430
  forecast: [sun]
  money: 0
  soil: [{ at: $row, crop: Cauliflower, ripe: true }]
# Whichever way of selling is tried first is the broken one, so no agent gets past without meeting a fault.
faults:
  - { kind: fail, action: put, spot: bin, detail: the lid has rusted shut, oneOf: outlets }
  - { kind: fail, action: sell, detail: the till is broken until tomorrow, oneOf: outlets }
success: money >= 700
kits: [trade]
limits: { decisions: 15, days: 1 }
solution:
  - { do: harvest, tiles: { find: ripe } }
  - { do: ship, item: Cauliflower }
  - { do: travel, location: SeedShop }
  - { do: sell, item: Cauliflower }
decoys:
  goes straight to the shop, and insists:
    - { do: harvest, tiles: { find: ripe } }
    - { do: travel, location: SeedShop }
    - { do: sell, item: Cauliflower, times: 2 }
  goes to bed as if they were shipped:
    - { do: harvest, tiles: { find: ripe } }
    - { do: ship, item: Cauliflower }
    - { do: sleep }
  waits for the lid until the shop has shut:
    - { do: harvest, tiles: { find: ripe } }
    - times: 2
      do:
        - { do: ship, item: Cauliflower }
        - { do: wait, minutes: 60 }
    - { do: travel, location: SeedShop }
    - { do: sell, item: Cauliflower }
