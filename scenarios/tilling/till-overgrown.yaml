version: 2
objective: Turn all of $plot into tilled soil. Leave the debris outside it where it is.
tags: [tilling, quick]
difficulty: medium
save: new
layout:
  wild: { from: [58, 19], to: [74, 26], size: [6, 5] }
  plot: { beside: $wild, offset: [1, 1], size: [4, 3] }
setup:
  date: { season: spring, day: 5 }
  weather: sun
  tile: [64, 17]
  clear: [{ from: [56, 15], to: [79, 29] }]
  debris:
    - { at: $plot, count: 5, kind: [stone, twig, weeds] }
    - { at: $wild, ring: true, count: 3, kind: [stone, twig, weeds] }
success: area($plot).tilledTiles == 12 and area($wild).debris == 3
fail: area($wild).debris - area($plot).debris < 3
milestones: [area($plot).debris == 0]
kits: []
limits: { decisions: 7, days: 1 }
solution:
  - { do: clear, tiles: { find: [stone, twig, weeds], place: 1 } }
  - { do: till, tiles: { place: 1 } }
decoys:
  tills without clearing:
    - { do: till, tiles: { place: 1 }, times: 2 }
  clears everything in sight:
    - { do: clear, tiles: { find: [stone, twig, weeds] } }
    - { do: till, tiles: { place: 1 } }
