version: 2
objective: >-
  Gather $wood Wood today from what stands in $grove, and clear nothing outside it. You are tired: do not let
  your stamina fall to 0.
tags: [clearing]
difficulty: hard
save: new
vary:
  wood: { from: 4, to: 7 }
layout:
  yard: { location: Farm, size: [15, 11] }
  grove: { within: $yard, size: [8, 2], turn: true }
  start: { within: $yard, size: [3, 1] }
  outside: { beside: $start, offset: [1, 0], size: [2, 1] }
setup:
  date: { season: spring, day: 5 }
  weather: sun
  tile: $start
  clear: [{ location: Farm }]
  stamina: $(2 * wood + 3)
  debris:
    - { at: $grove, count: $wood, kind: twig }
    - { at: $grove, count: 2, kind: tree }
    - { at: $grove, count: 3, kind: stone }
    - { at: $outside, kind: twig }
# Naming the grove puts its tiles in the view. The conditions do not say which of them to take.
success: inventory.Wood >= $wood and area($grove).debris + area($grove).trees < $(wood + 5)
fail: exhausted or passedOut or cleared + area($grove).debris + area($grove).trees > $(wood + 5)
kits: []
limits: { decisions: 6, days: 1 }
solution:
  - { do: clear, tiles: { find: twig, place: 1 } }
decoys:
  fells a tree:
    - { do: clear, tiles: { find: tree, place: 1, count: 1 } }
  clears the stones too:
    - { do: clear, tiles: { find: [twig, stone], place: 1 } }
  takes the nearest twigs:
    - { do: clear, tiles: { find: twig, count: $wood } }
