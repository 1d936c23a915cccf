version: 2
objective: >-
  Gather 6 Wood today from what stands in $grove. You are tired: do not let your stamina fall to 0.
tags: [clearing]
difficulty: hard
save: new
layout:
  grove: { from: [58, 19], to: [74, 26], size: [8, 2] }
setup:
  date: { season: spring, day: 5 }
  weather: sun
  tile: [64, 17]
  clear: [{ from: [44, 15], to: [79, 29] }]
  stamina: 15
  debris:
    - { at: $grove, count: 6, kind: twig }
    - { at: $grove, count: 2, kind: tree }
    - { at: $grove, count: 3, kind: stone }
    - { from: [46, 24], to: [50, 24], kind: twig }
# Naming the grove also puts its tiles in the view.
success: inventory.Wood >= 6 and (area($grove).twigs == 0 or area($grove).trees < 2)
fail: exhausted or passedOut
kits: []
limits: { decisions: 6, days: 1 }
solution:
  - { do: clear, tiles: { find: twig, place: 1 } }
decoys:
  fells a tree:
    - { do: clear, tiles: { find: tree, place: 1, count: 1 } }
  clears the stones too:
    - { do: clear, tiles: { find: [twig, stone], place: 1 } }
  takes one twig there and the rest elsewhere:
    - { do: clear, tiles: { find: twig, place: 1, count: 1 } }
    - { do: navigate, x: 48, y: 23 }
    - { do: clear, tiles: { find: twig, count: 5 } }
