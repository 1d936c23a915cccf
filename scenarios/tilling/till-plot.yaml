version: 2
objective: Till every tile of $plot, and no other.
tags: [tilling]
difficulty: easy
save: new
vary:
  width: { from: 3, to: 5 }
layout:
  yard: { location: Farm, size: [15, 11] }
  plot: { within: $yard, size: [$width, 3], turn: true }
  start: { within: $yard }
setup:
  date: { season: spring, day: 5 }
  weather: sun
  tile: $start
  clear: [{ at: $yard }]
success: area($plot).tilledTiles == $(width * 3)
fail: tilledTiles > area($plot).tilledTiles
kits: []
limits: { decisions: 6, days: 1 }
solution:
  - { do: till, tiles: { place: 1 } }
decoys:
  tills the nearest ground:
    - { do: till, tiles: { find: diggable, count: 40 } }
