version: 2
objective: >-
  The road to BusStop is blocked at Farm tiles (78,15)-(78,18). Open it without felling a tree, and
  stand on tile $spot of the BusStop map.
tags: [navigation]
difficulty: hard
save: new
layout:
  gap: { from: [78, 15], to: [78, 18] }
  spot: { location: BusStop }
setup:
  date: { season: spring, day: 5 }
  weather: sun
  tile: [64, 17]
  clear: [{ from: [56, 15], to: [79, 29] }, { location: BusStop, at: $spot }]
  debris:
    - { from: [78, 15], to: [78, 18], kind: tree }
    - { at: $gap, kind: [stone, twig] }
# The last clause rules out the long way round, by Backwoods or Town.
success: >-
  location is BusStop and tileX == $spot.x and tileY == $spot.y and
  area(78,15,78,18).trees + area(78,15,78,18).debris < 4
fail: area(78,15,78,18).trees < 3
milestones: [location is BusStop]
kits: []
limits: { decisions: 10, days: 1 }
solution:
  - { do: clear, tiles: { find: [stone, twig], place: 1 } }
  - { do: travel, location: BusStop }
  - { do: navigate, at: { place: 2 } }
decoys:
  clears the whole road:
    - { do: clear, tiles: { place: 1 } }
    - { do: travel, location: BusStop }
    - { do: navigate, at: { place: 2 } }
  leaves the road shut:
    - { do: travel, location: BusStop }
    - { do: navigate, at: { place: 2 } }
