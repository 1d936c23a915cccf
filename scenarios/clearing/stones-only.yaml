version: 2
objective: >-
  Break every Stone in $patch, and leave its Twigs where they are. Weeds may go, and they hem some of the
  Stones in.
tags: [clearing]
difficulty: medium
save: new
layout:
  patch: { from: [58, 19], to: [74, 26], size: [7, 3] }
  thicket: { beside: $patch, offset: [0, 0], size: [4, 3] }
  hidden: { beside: $patch, offset: [1, 1], size: [2, 1] }
  open: { beside: $patch, offset: [5, 0], size: [2, 3] }
setup:
  date: { season: spring, day: 5 }
  weather: sun
  tile: [64, 17]
  clear: [{ from: [56, 15], to: [79, 29] }]
  debris:
    - { at: $thicket, ring: true, kind: weeds }
    - { at: $hidden, kind: stone }
    - { at: $open, count: 2, kind: stone }
    - { at: $open, count: 2, kind: twig }
success: area($patch).stones == 0
fail: area($patch).twigs < 2
kits: []
limits: { decisions: 6, days: 1 }
solution:
  - { do: clear, tiles: { find: [weeds, stone], place: 1 } }
decoys:
  clears the whole patch:
    - { do: clear, tiles: { place: 1 } }
  goes only for the stones:
    - { do: clear, tiles: { find: stone, place: 1 }, times: 2 }
