version: 2
objective: >-
  Have 1 Iron Bar and 3 Copper Bars smelted and collected before 1200. A furnace takes 5 ore and 1 Coal for
  a bar, and needs 30 minutes for copper and 2 hours for iron.
tags: [crafting]
difficulty: medium
save: new
layout:
  idle: { from: [60, 19], to: [63, 21], size: [1, 1] }
  done: { from: [65, 19], to: [68, 21], size: [1, 1] }
# There is coal for four batches and no more, and the iron is late unless it goes in at the start.
setup:
  date: { season: spring, day: 5 }
  time: 930
  weather: sun
  tile: [64, 17]
  clear: [{ from: [56, 15], to: [72, 24] }]
  inventory: { Copper Ore: 20, Iron Ore: 5, Coal: 4 }
  machines:
    - { at: $idle, machine: Furnace }
    - { at: $done, machine: Furnace, making: Refined Quartz, minutesLeft: 0 }
success: collected.Iron Bar >= 1 and collected.Copper Bar >= 3
fail: time >= 1200 or day > 5
kits: [machines]
limits: { decisions: 20, days: 1 }
solution:
  - { do: load, item: Iron Ore, tiles: { find: empty Furnace } }
  - { do: collect, tiles: { find: ready Furnace } }
  - times: 3
    do:
      - { do: load, item: Copper Ore, tiles: { find: empty Furnace } }
      - { do: wait, minutes: 30 }
      - { do: collect, tiles: { find: ready Furnace } }
  - { do: wait, minutes: 30 }
  - { do: collect, tiles: { find: ready Furnace } }
decoys:
  smelts the copper first:
    - { do: collect, tiles: { find: ready Furnace } }
    - { do: load, item: Copper Ore, tiles: { find: empty Furnace } }
    - { do: wait, minutes: 30 }
    - { do: collect, tiles: { find: ready Furnace } }
    - { do: load, item: Iron Ore, tiles: { find: empty Furnace, count: 1 } }
    - { do: load, item: Copper Ore, tiles: { find: empty Furnace } }
    - { do: wait, minutes: 120 }
    - { do: collect, tiles: { find: ready Furnace } }
  leaves the full furnace alone:
    - { do: load, item: Iron Ore, tiles: { find: empty Furnace } }
    - { do: wait, minutes: 120 }
    - { do: collect, tiles: { find: ready Iron } }
    - times: 3
      do:
        - { do: load, item: Copper Ore, tiles: { find: empty Furnace } }
        - { do: wait, minutes: 30 }
        - { do: collect, tiles: { find: ready Copper } }
