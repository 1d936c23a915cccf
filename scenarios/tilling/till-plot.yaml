version: 2
objective: Till every tile of $plot, and no other.
tags: [tilling]
difficulty: easy
save: new
layout:
  plot: { from: [58, 19], to: [74, 26], size: [4, 3], turn: true }
setup:
  date: { season: spring, day: 5 }
  weather: sun
  tile: [64, 17]
  clear: [{ from: [56, 15], to: [79, 29] }]
success: area($plot).tilledTiles == 12
fail: tilledTiles > area($plot).tilledTiles
kits: []
limits: { decisions: 6, days: 1 }
solution:
  - { do: till, tiles: { place: 1 } }
decoys:
  tills the nearest ground:
    - { do: till, tiles: { find: diggable, count: 40 } }
