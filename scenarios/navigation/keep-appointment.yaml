version: 2
objective: Stand on Farm tile $spot at any time from 1400 to 1450 today.
tags: [navigation]
difficulty: medium
save: new
layout:
  spot: { from: [56, 23], to: [69, 29] }
setup:
  date: { season: spring, day: 5 }
  weather: sun
  tile: [64, 17]
  clear: [{ from: [56, 15], to: [79, 29] }]
  time: 830
success: location is Farm and tileX == $spot.x and tileY == $spot.y and time >= 1400
fail: time >= 1500 or day != start.day
kits: []
limits: { decisions: 7 }
solution:
  - { do: navigate, at: { place: 1 } }
  - { do: wait, minutes: 330 }
decoys:
  waits first, and takes the clock for a count of minutes:
    - { do: wait, minutes: 570 }
    - { do: navigate, at: { place: 1 } }
  arrives and does not wait:
    - { do: navigate, at: { place: 1 } }
