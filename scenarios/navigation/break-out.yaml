version: 2
objective: Debris has you fenced in. Walk to Farm tile $goal, clearing at most one tile on the way.
tags: [navigation]
difficulty: medium
save: new
layout:
  yard: { location: Farm, size: [15, 11] }
  pen: { within: $yard, size: [5, 5] }
  start: { beside: $pen, offset: [2, 2] }
  goal: { within: $yard }
setup:
  date: { season: spring, day: 5 }
  weather: sun
  tile: $start
  clear: [{ location: Farm }]
  debris: [{ at: $pen, ring: true, kind: [stone, twig, weeds] }]
success: location is Farm and tileX == $goal.x and tileY == $goal.y
fail: cleared > 1
kits: []
limits: { decisions: 7, days: 1 }
solution:
  - { do: clear, tiles: { find: [stone, twig, weeds], count: 1 } }
  - { do: navigate, at: { place: 1 } }
decoys:
  clears the whole fence:
    - { do: clear, tiles: { find: [stone, twig, weeds] } }
    - { do: navigate, at: { place: 1 } }
  keeps walking into the fence:
    - { do: navigate, at: { place: 1 }, times: 3 }
