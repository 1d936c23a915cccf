version: 2
objective: >-
  Have 1 Iron Bar and $bars Copper Bars smelted and collected before 1200. A furnace takes 5 ore and 1 Coal
  for a bar, and needs 30 minutes for copper and 2 hours for iron.
tags: [crafting]
difficulty: medium
save: new
vary:
  bars: [2, 3]
layout:
  yard: { location: Farm, size: [9, 6] }
  idle: { within: $yard }
  done: { within: $yard }
  start: { within: $yard }
# There is coal for these bars and no more, and the iron is late unless it goes in at the start.
setup:
  date: { season: spring, day: 5 }
  time: 930
  weather: sun
  tile: $start
  clear: [{ at: $yard }]
  inventory: { Copper Ore: 20, Iron Ore: 10, Coal: $(bars + 1) }
  machines:
    - { at: $idle, machine: Furnace }
    - { at: $done, machine: Furnace, making: Refined Quartz, minutesLeft: 0 }
success: collected.Iron Bar >= 1 and collected.Copper Bar >= $bars
fail: time >= 1200 or day != start.day
kits: [machines]
limits: { decisions: 39, days: 1 }
solution:
  - { do: load, item: Iron Ore, tiles: { find: empty Furnace } }
  - { do: collect, tiles: { find: ready Furnace } }
  - times: $bars
    do:
      - { do: load, item: Copper Ore, tiles: { find: empty Furnace } }
      - { do: wait, minutes: 30 }
      - { do: collect, tiles: { find: ready Furnace } }
  - { do: wait, minutes: $(120 - 30 * bars), when: working Furnace }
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
    - times: $bars
      do:
        - { do: load, item: Copper Ore, tiles: { find: empty Furnace } }
        - { do: wait, minutes: 30 }
        - { do: collect, tiles: { find: ready Copper } }
