version: 2
objective: Cut down 6 Weeds on the farm, and clear nothing else.
tags: [clearing, portable, quick]
difficulty: easy
save: new
setup:
  location: Farm
  withoutSave:
    date: { season: spring, day: 5 }
    weather: sun
    clear: [{ from: [56, 15], to: [79, 29] }]
    debris:
      - { from: [58, 19], to: [70, 23], count: 7, kind: weeds }
      - { from: [58, 19], to: [70, 23], count: 8, kind: [stone, twig, grass] }
      - { location: BusStop, from: [20, 19], to: [25, 19], kind: weeds }
requires: map(Farm).weeds >= 6
success: cleared.Weeds >= 6
fail: cleared > cleared.Weeds or cleared > start.map(Farm).weeds - map(Farm).weeds
kits: []
limits: { decisions: 7, days: 1 }
solution:
  - { do: inspect }
  - { do: clear, tiles: { find: weeds, count: 12 } }
decoys:
  clears whatever is nearest:
    - { do: inspect }
    - { do: clear, tiles: { find: [weeds, stone, twig, grass] } }
  weeds another map:
    - { do: travel, location: BusStop }
    - { do: inspect, x: 22, y: 19 }
    - { do: clear, tiles: { find: weeds } }
