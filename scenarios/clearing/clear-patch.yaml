version: 2
objective: Clear all the weeds, stones and twigs from $patch.
tags: [clearing]
difficulty: easy
save: new
layout:
  patch: { from: [58, 19], to: [74, 26], size: [5, 4], turn: true }
setup:
  date: { season: spring, day: 5 }
  weather: sun
  tile: [64, 17]
  clear: [{ from: [56, 15], to: [79, 29] }]
  debris: [{ at: $patch, count: 10, kind: [weeds, stone, twig] }]
success: area($patch).debris == 0
kits: []
limits: { decisions: 6, days: 1 }
solution:
  - { do: clear, tiles: { find: [weeds, stone, twig], place: 1 } }
decoys:
  uses the hoe:
    - { do: till, tiles: { place: 1 } }
