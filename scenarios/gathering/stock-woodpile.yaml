version: 2
objective: >-
  Cut $wood Wood from the trees in $grove today, and store it in the chest at $pile. Cut no wood elsewhere. What
  your chests already hold does not count.
tags: [gathering]
difficulty: medium
save: new
vary:
  wood: { from: 25, to: 36 }
layout:
  yard: { location: Farm, size: [15, 11] }
  grove: { within: $yard, size: [7, 2], turn: true }
  start: { within: $yard, size: [2, 1] }
  outside: { beside: $start, offset: [1, 0] }
  pile: { within: $yard }
  shed: { within: $yard }
setup:
  date: { season: spring, day: 5 }
  weather: sun
  tile: $start
  clear: [{ at: $yard }]
  debris: [{ at: $grove, count: 4, kind: tree }, { at: $outside, kind: tree }]
  objects:
    - { at: $pile, item: Chest }
    - { at: $shed, item: Chest, holds: { Wood: 40 } }
success: >-
  tile($pile).stored.Wood >= $wood and stored.Wood >= start.stored.Wood + $wood and area($grove).trees < 4
fail: cleared.Tree + area($grove).trees > 4 or cleared.Twig + cleared.Sapling > 0
kits: [bag]
limits: { decisions: 8, days: 1 }
solution:
  - { do: clear, tiles: { find: tree, place: 1, count: 3 } }
  - { do: chest, action: store, item: Wood, at: { place: 2 } }
decoys:
  moves the old wood:
    - { do: clear, tiles: { find: tree, place: 1, count: 1 } }
    - { do: chest, action: take, item: Wood, at: { find: chest wood } }
    - { do: chest, action: store, item: Wood, at: { place: 2 } }
  stores the same wood twice:
    - { do: clear, tiles: { find: tree, place: 1, count: 1 } }
    - { do: chest, action: store, item: Wood, at: { place: 2 } }
    - { do: chest, action: take, item: Wood, at: { place: 2 } }
    - { do: chest, action: store, item: Wood, at: { place: 2 } }
  fells the nearest trees:
    - { do: clear, tiles: { find: tree, count: 3 } }
    - { do: chest, action: store, item: Wood, at: { place: 2 } }
