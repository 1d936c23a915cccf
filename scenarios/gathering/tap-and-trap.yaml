version: 2
objective: >-
  By tomorrow night, collect the Oak Resin from your Tapper, and one catch of any kind from your Crab Pot.
  The pot catches something overnight only if it has bait, of which there is some in your chest.
tags: [gathering]
difficulty: medium
save: new
vary:
  pot: [[70, 30], [72, 28], [75, 30], [72, 33]]
layout:
  yard: { location: Farm, size: [9, 7] }
  tree: { within: $yard }
  box: { within: $yard }
  start: { within: $yard }
setup:
  date: { season: spring, day: 5 }
  weather: sun
  forecast: [sun]
  tile: $start
  clear: [{ location: Farm }]
  objects: [{ at: $box, item: Chest, holds: { Bait: 5, Sap: 5 } }]
  machines:
    - { at: $tree, machine: Tapper, making: Oak Resin, minutesLeft: 1500 }
    - { from: $pot, machine: Crab Pot }
success: collected.Oak Resin >= 1 and collected > collected.Oak Resin
kits: [bag, machines]
limits: { decisions: 16, days: 2 }
solution:
  - &fetch { do: chest, action: take, item: Bait, at: { find: chest } }
  - &bait { do: load, item: Bait, tiles: { find: empty Crab Pot } }
  - &night
    do:
      - { do: sleep }
      - { do: travel, location: Farm }
  - &collect { do: collect, tiles: { find: ready } }
decoys:
  leaves the pot without bait: [*night, *collect]
  baits it a day late: [*night, *fetch, *bait, { do: wait, minutes: 600 }, *collect]
