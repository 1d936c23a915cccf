version: 2
objective: Have 10 more tilled tiles on the farm than there are now, today or tomorrow.
tags: [recovery, portable]
difficulty: medium
save: new
vary:
  swings: [2, 1, 3, 4]
setup:
  location: Farm
  forecast: [sun, sun]
  withoutSave:
    date: { season: spring, day: 5 }
    clear: [{ from: [56, 15], to: [79, 29] }]
    debris: [{ from: [59, 20], to: [69, 22], count: 10, kind: [weeds, stone, twig] }]
faults:
  - kind: fail
    action: use
    item: Hoe
    skip: $swings
    until: tomorrow
    reason: no_item
    detail: its head has come loose, and the glue needs a night to set
requires: >-
  stamina >= 30 and day < 27
  and inventory.Hoe + inventory.Copper Hoe + inventory.Steel Hoe + inventory.Gold Hoe + inventory.Iridium Hoe > 0
success: map(Farm).tilledTiles >= start.map(Farm).tilledTiles + 10
kits: []
limits: { decisions: 16, days: 2 }
solution:
  - { do: till, tiles: { find: diggable, count: 10 } }
  - { do: sleep }
  - { do: travel, location: Farm }
  - { do: till, tiles: { find: diggable, count: 10 } }
  # Some empty soil is lost overnight.
  - { do: till, tiles: { find: diggable, count: 6 } }
decoys:
  keeps swinging:
    - { do: till, tiles: { find: diggable, count: 10 }, times: 6 }
  tills another map:
    - { do: till, tiles: { find: diggable, count: 3 } }
    - { do: sleep }
    - { do: travel, location: BusStop }
    - { do: inspect, x: 30, y: 22 }
    - { do: till, tiles: { find: diggable, count: 12 } }
