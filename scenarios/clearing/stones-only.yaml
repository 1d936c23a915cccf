version: 2
objective: >-
  Break every $target in $patch, and leave its $(spared)s where they are. Weeds may go, and they hem some of
  the $(target)s in.
tags: [clearing]
difficulty: medium
save: new
vary:
  target, spared: [Stone, Twig]
  side: [{ thicket: 0, open: 5 }, { thicket: 3, open: 0 }]
layout:
  yard: { location: Farm, size: [15, 11] }
  patch: { within: $yard, size: [7, 3] }
  thicket: { beside: $patch, offset: [$side.thicket, 0], size: [4, 3] }
  hidden: { beside: $thicket, offset: [1, 1], size: [2, 1] }
  open: { beside: $patch, offset: [$side.open, 0], size: [2, 3] }
  start: { within: $yard }
setup:
  date: { season: spring, day: 5 }
  weather: sun
  tile: $start
  clear: [{ at: $yard }]
  debris:
    - { at: $thicket, ring: true, kind: weeds }
    - { at: $hidden, kind: $target }
    - { at: $open, count: 2, kind: $target }
    - { at: $open, count: 2, kind: $spared }
success: area($patch).$(target)s == 0
fail: area($patch).$(spared)s < 2
kits: []
limits: { decisions: 6, days: 1 }
solution:
  - { do: clear, tiles: { find: [weeds, $target], place: 1 } }
decoys:
  clears the whole patch:
    - { do: clear, tiles: { place: 1 } }
  leaves the weeds:
    - { do: clear, tiles: { find: $target, place: 1 }, times: 2 }
