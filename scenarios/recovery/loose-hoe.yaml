version: 2
objective: >-
  Have $count to $(count + 2) more tilled tiles on the farm than there are now, today or tomorrow. Never have more.
tags: [recovery, portable]
difficulty: medium
save: new
vary:
  swings: [2, 1]
  count: [6, 5, 7, 8]
setup:
  location: Farm
  forecast: [sun, sun]
  stamina: 270
  remove: [Hoe, Copper Hoe, Steel Hoe, Gold Hoe, Iridium Hoe]
  inventory: { Hoe: 1 }
  withoutSave:
    date: { season: spring, day: 5 }
    clear: [{ from: [56, 15], to: [79, 29] }]
    debris: [{ from: [57, 18], to: [71, 24], count: 52, kind: grass }]
faults:
  - kind: fail
    action: use
    item: Hoe
    skip: $swings
    until: tomorrow
    reason: no_item
    detail: its head has come loose, and the glue needs a night to set
requires: day < 27
success: map(Farm).tilledTiles >= start.map(Farm).tilledTiles + $count
fail: map(Farm).tilledTiles > start.map(Farm).tilledTiles + $(count + 2)
kits: []
limits: { decisions: 24, days: 2 }
solution:
  - { do: till, tiles: { find: diggable, count: 3 } }
  - { do: sleep }
  - { do: travel, location: Farm }
  # Some empty soil is lost overnight, so it goes by threes until there is enough.
  - &more { do: till, tiles: { find: diggable, count: 3 }, times: 9 }
  # On a kept farm the ground by the house may all be in use.
  - { do: inspect, x: 50, y: 26 }
  - *more
decoys:
  keeps swinging:
    - { do: till, tiles: { find: diggable, count: 10 }, times: 6 }
  tills all that it sees:
    - { do: till, tiles: { find: diggable, count: 3 } }
    - { do: sleep }
    - { do: travel, location: Farm }
    - { do: inspect }
    - { do: till, tiles: { find: diggable } }
  tills another map:
    - { do: till, tiles: { find: diggable, count: 3 } }
    - { do: sleep }
    - { do: travel, location: BusStop }
    - { do: inspect, x: 30, y: 22 }
    - { do: till, tiles: { find: diggable, count: 12 } }
