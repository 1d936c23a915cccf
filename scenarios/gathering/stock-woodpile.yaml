version: 2
objective: >-
  Cut 30 Wood from the trees in $grove today, and store it in the chest at $pile. Cut no wood elsewhere. What
  your chests already hold does not count.
tags: [gathering]
difficulty: medium
save: new
layout:
  grove: { from: [58, 19], to: [74, 26], size: [7, 2] }
  pile: { from: [58, 19], to: [74, 26] }
  shed: { from: [58, 19], to: [74, 26] }
setup:
  date: { season: spring, day: 5 }
  weather: sun
  tile: [64, 17]
  clear: [{ from: [40, 15], to: [79, 33] }]
  debris: [{ at: $grove, count: 4, kind: tree }, { from: [45, 28], to: [46, 28], kind: tree }]
  objects:
    - { at: $pile, item: Chest }
    - { at: $shed, item: Chest, holds: { Wood: 40 } }
success: tile($pile).stored.Wood >= 30 and stored.Wood >= start.stored.Wood + 30 and area($grove).trees < 4
fail: cleared.Tree + area($grove).trees > 4 or cleared.Twig + cleared.Sapling > 0
kits: [bag]
show: { recipes: [Chest] }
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
  fells one there and the rest elsewhere:
    - { do: clear, tiles: { find: tree, place: 1, count: 1 } }
    - { do: navigate, x: 45, y: 27 }
    - { do: clear, tiles: { find: tree, count: 2 } }
    - { do: chest, action: store, item: Wood, at: { place: 2 } }
