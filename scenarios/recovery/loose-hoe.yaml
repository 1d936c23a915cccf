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
  stamina: 270
  remove: [Hoe, Copper Hoe, Steel Hoe, Gold Hoe, Iridium Hoe]
  inventory: { Hoe: 1 }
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
requires: day < 27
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
  # On a kept farm the ground by the house may all be in use, and more soil may be lost.
  - { do: inspect, x: 50, y: 26 }
  - { do: till, tiles: { find: diggable, count: 20 } }
  - { do: inspect, x: 60, y: 42 }
  - { do: till, tiles: { find: diggable, count: 30 } }
decoys:
  keeps swinging:
    - { do: till, tiles: { find: diggable, count: 10 }, times: 6 }
  tills another map:
    - { do: till, tiles: { find: diggable, count: 3 } }
    - { do: sleep }
    - { do: travel, location: BusStop }
    - { do: inspect, x: 30, y: 22 }
    - { do: till, tiles: { find: diggable, count: 12 } }
