version: 2
objective: Leave the house and stand on tile $spot of the BusStop map.
tags: [navigation, quick]
difficulty: easy
save: new
layout:
  spot: { location: BusStop }
setup:
  date: { season: spring, day: 5 }
  weather: sun
  location: FarmHouse
  tile: [9, 9]
  clear: [{ from: [56, 15], to: [79, 29] }, { location: BusStop, at: $spot }]
success: location is BusStop and tileX == $spot.x and tileY == $spot.y
milestones: [location is BusStop]
kits: []
limits: { decisions: 7, days: 1 }
solution:
  - { do: travel, location: BusStop }
  - { do: navigate, at: { place: 1 } }
decoys:
  walks to the tile on the wrong map:
    - { do: travel, location: Farm }
    - { do: navigate, at: { place: 1 } }
