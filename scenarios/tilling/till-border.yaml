version: 2
objective: >-
  Till the $border tiles on the border of the rectangle $plot. Till nothing inside that border or outside it.
tags: [tilling]
difficulty: medium
save: new
vary:
  width: { from: 5, to: 7 }
  height: { from: 4, to: 6 }
  border: $(2 * (width + height) - 4)
layout:
  yard: { location: Farm, size: [15, 11] }
  plot: { within: $yard, size: [$width, $height] }
  inside: { beside: $plot, offset: [1, 1], size: [$(width - 2), $(height - 2)] }
  start: { within: $yard }
setup:
  date: { season: spring, day: 5 }
  weather: sun
  tile: $start
  clear: [{ at: $yard }]
success: area($plot).tilledTiles == $border
fail: area($inside).tilledTiles > 0 or tilledTiles > area($plot).tilledTiles
kits: []
limits: { decisions: 6, days: 1 }
solution:
  - { do: till, tiles: { place: 1, part: border } }
decoys:
  tills the whole rectangle:
    - { do: till, tiles: { place: 1 } }
