version: 2
objective: >-
  You have come in at the farm's south gate, worn out. Stand on Farm tile $spot, by the house, today. Do not
  let your stamina fall to 0.
tags: [navigation]
difficulty: hard
save: new
layout:
  spot: { from: [57, 19], to: [69, 26] }
setup:
  date: { season: spring, day: 5 }
  weather: sun
  time: 1500
  tile: [41, 63]
  stamina: 8
  clear: [{ from: [56, 15], to: [79, 29] }, { from: [40, 62], to: [42, 64] }]
  debris: [{ from: [39, 60], to: [43, 61], kind: [tree, stump] }]
success: location is Farm and tileX == $spot.x and tileY == $spot.y
fail: exhausted or passedOut
kits: []
limits: { decisions: 12, days: 1 }
solution:
  - { do: travel, location: BusStop }
  - { do: travel, location: Farm }
  - { do: navigate, at: { place: 1 } }
decoys:
  chops a way through:
    - { do: clear, tiles: { find: [tree, stump], count: 2 } }
    - { do: navigate, at: { place: 1 } }
