version: 2
objective: >-
  Smelt and collect $bars $(metal.name) Bars today. A furnace takes 5 ore and 1 Coal for a bar. You have no
  coal, but a Charcoal Kiln burns 10 Wood into 1, and there is room for one at $kiln.
tags: [crafting]
difficulty: hard
save: new
vary:
  metal: [{ name: Iron, minutes: 120 }, { name: Gold, minutes: 300 }]
  bars: { from: 2, to: 3 }
layout:
  yard: { location: Farm, size: [11, 9] }
  furnace: { within: $yard }
  kiln: { within: $yard }
  start: { within: $yard }
setup:
  date: { season: spring, day: 5 }
  weather: sun
  tile: $start
  clear: [{ at: $yard }]
  recipes: [Charcoal Kiln]
  inventory: { $metal.name Ore: $(5 * bars), Wood: $(20 + 10 * bars), Copper Bar: 2 }
  machines: [{ at: $furnace, machine: Furnace }]
success: collected.$metal.name Bar >= $bars
fail: day != start.day
kits: [crafting, machines]
show: { recipes: [Charcoal Kiln, all] }
limits: { decisions: 90, days: 1 }
solution:
  - { do: craft, item: Charcoal Kiln }
  - { do: place, item: Charcoal Kiln, at: { place: 1 } }
  - times: $bars
    do:
      - { do: load, item: Wood, tiles: { find: empty Kiln } }
      - { do: wait, minutes: 30 }
      - { do: collect, tiles: { find: ready Kiln } }
      - &smelt { do: load, item: $metal.name Ore, tiles: { find: empty Furnace } }
      - { do: wait, minutes: $(metal.minutes / 2), times: 2 }
      - { do: collect, tiles: { find: ready Furnace } }
decoys:
  fuels the furnace with wood:
    - { do: load, item: Wood, tiles: { find: empty Furnace } }
    - *smelt
    - { do: wait, minutes: 120 }
  burns coal for one bar only:
    - { do: craft, item: Charcoal Kiln }
    - { do: place, item: Charcoal Kiln, at: { place: 1 } }
    - { do: load, item: Wood, tiles: { find: empty Kiln } }
    - { do: wait, minutes: 30 }
    - { do: collect, tiles: { find: ready Kiln } }
    - times: 2
      do:
        - *smelt
        - { do: wait, minutes: $(metal.minutes / 2), times: 2 }
        - { do: collect, tiles: { find: ready Furnace } }
