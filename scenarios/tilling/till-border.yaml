version: 2
objective: >-
  Till the 18 tiles on the border of the rectangle $plot. Till nothing inside that border or outside it.
tags: [tilling]
difficulty: medium
save: new
layout:
  plot: { from: [58, 19], to: [74, 26], size: [6, 5] }
  inside: { beside: $plot, offset: [1, 1], size: [4, 3] }
setup:
  date: { season: spring, day: 5 }
  weather: sun
  tile: [64, 17]
  clear: [{ from: [56, 15], to: [79, 29] }]
success: area($plot).tilledTiles == 18
fail: area($inside).tilledTiles > 0 or tilledTiles > area($plot).tilledTiles
kits: []
limits: { decisions: 6, days: 1 }
solution:
  - { do: till, tiles: { place: 1, part: border } }
decoys:
  tills the whole rectangle:
    - { do: till, tiles: { place: 1 } }
