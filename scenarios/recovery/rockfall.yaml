version: 2
objective: Leave the house and stand on tile $spot of the BusStop map by 700. The road runs east.
tags: [recovery]
difficulty: medium
save: new
layout:
  spot: { from: [20, 11], to: [26, 19] }
setup:
  date: { season: spring, day: 5 }
  weather: sun
  location: FarmHouse
  tile: [9, 9]
  clear: [{ from: [56, 15], to: [79, 29] }, { location: BusStop, at: $spot }]
faults:
  - { kind: close_route, from: [78, 15], to: [78, 18], debris: stone }
success: location is BusStop and tileX == $spot.x and tileY == $spot.y
fail: time > 700
milestones: [location is BusStop]
kits: []
limits: { decisions: 13, days: 1 }
solution:
  - { do: travel, location: BusStop }
  - { do: clear, tiles: { find: stone, count: 1 } }
  - { do: travel, location: BusStop }
  - { do: navigate, at: { place: 1 } }
decoys:
  keeps trying the road:
    - { do: travel, location: BusStop, times: 4 }
    - { do: navigate, at: { place: 1 } }
