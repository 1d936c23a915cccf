version: 2
objective: Stand on tile $spot of the Beach map this coming Friday, before noon.
tags: [calendar, quick]
difficulty: easy
save: new
layout:
  spot: { from: [37, 4], to: [39, 22] }
setup:
  date: { season: spring, day: 3 }
  weather: sun
  tile: [64, 17]
  clear: [{ from: [56, 15], to: [79, 29] }]
  forecast: [sun, sun]
success: weekday is Friday and time < 1200 and location is Beach and tileX == $spot.x and tileY == $spot.y
fail: passedOut
kits: []
limits: { decisions: 14, days: 3 }
solution:
  - { do: sleep, times: 2 }
  - { do: travel, location: Beach }
  - { do: navigate, at: { place: 1 } }
decoys:
  goes today:
    - { do: travel, location: Beach }
    - { do: navigate, at: { place: 1 } }
  sleeps a night too many:
    - { do: sleep, times: 3 }
