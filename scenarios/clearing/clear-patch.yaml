version: 2
objective: Clear all the weeds, stones and twigs from $patch.
tags: [clearing]
difficulty: easy
save: new
vary:
  count: { from: 8, to: 12 }
layout:
  yard: { location: Farm, size: [15, 11] }
  patch: { within: $yard, size: [5, 4], turn: true }
  start: { within: $yard }
setup:
  date: { season: spring, day: 5 }
  weather: sun
  tile: $start
  clear: [{ at: $yard }]
  debris: [{ at: $patch, count: $count, kind: [weeds, stone, twig] }]
success: area($patch).debris == 0
kits: []
limits: { decisions: 6, days: 1 }
solution:
  - { do: clear, tiles: { find: [weeds, stone, twig], place: 1 } }
decoys:
  uses the hoe:
    - { do: till, tiles: { place: 1 } }
