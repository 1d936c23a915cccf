version: 2
objective: Stand on tile $spot of the Beach map this coming Friday, before noon.
tags: [calendar, quick]
difficulty: easy
save: new
vary:
  friday: [5, 12, 19]
  nights: { from: 1, to: 3 }
layout:
  spot: { location: Beach, from: [21, 10], to: [43, 18] } # The open sand: the game's rocks and logs are not on our map.
  start: { location: Farm }
setup:
  date: { season: spring, day: $(friday - nights) }
  weather: sun
  tile: $start
  clear: [{ location: Farm }]
  forecast: [sun, sun, sun]
success: weekday is Friday and time < 1200 and location is Beach and tileX == $spot.x and tileY == $spot.y
fail: passedOut
kits: []
limits: { decisions: 18, days: $(nights + 1) }
solution:
  - { do: sleep, times: $nights }
  - { do: travel, location: Beach }
  - { do: harvest, tiles: { find: pickup, place: 1 } }
  - { do: navigate, at: { place: 1 } }
decoys:
  goes today:
    - { do: travel, location: Beach }
    - { do: navigate, at: { place: 1 } }
  sleeps a night too many:
    - { do: sleep, times: $(nights + 1) }
