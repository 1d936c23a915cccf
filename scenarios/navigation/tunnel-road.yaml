version: 2
objective: >-
  You are on the Backwoods trail. Stand on tile $spot of the same map, down on the road that the bus takes.
tags: [navigation]
difficulty: hard
save: new
layout:
  spot: { from: [26, 29], to: [42, 31] }
setup:
  date: { season: spring, day: 5 }
  weather: sun
  location: Backwoods
  tile: [14, 30]
  clear: [{ from: [39, 8], to: [58, 11] }, { from: [56, 12], to: [79, 20] }, { location: Backwoods, at: $spot }]
success: location is Backwoods and tileX == $spot.x and tileY == $spot.y
kits: []
limits: { decisions: 12, days: 1 }
solution:
  - { do: travel, location: BusStop }
  - { do: travel, location: Backwoods }
  - { do: navigate, at: { place: 1 } }
decoys:
  walks straight at it:
    - { do: navigate, at: { place: 1 }, times: 3 }
  tries the other end of the trail:
    - { do: travel, location: Mountain }
    - { do: travel, location: Backwoods }
    - { do: navigate, at: { place: 1 } }
