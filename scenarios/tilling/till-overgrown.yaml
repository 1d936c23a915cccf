version: 2
objective: Turn all of $plot into tilled soil. Leave the debris outside it where it is.
tags: [tilling, quick]
difficulty: medium
save: new
vary:
  width: { from: 4, to: 6 }
  overgrown: { from: 4, to: 6 }
layout:
  yard: { location: Farm, size: [15, 11] }
  wild: { within: $yard, size: [$(width + 2), 5] }
  plot: { beside: $wild, offset: [1, 1], size: [$width, 3] }
  start: { within: $yard }
setup:
  date: { season: spring, day: 5 }
  weather: sun
  tile: $start
  clear: [{ location: Farm }]
  debris:
    - { at: $plot, count: $overgrown, kind: [stone, twig, weeds] }
    - { at: $wild, ring: true, count: 3, kind: [stone, twig, weeds] }
success: area($plot).tilledTiles == $(width * 3) and area($wild).debris == 3
fail: cleared > start.area($plot).debris - area($plot).debris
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
