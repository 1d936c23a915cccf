version: 2
objective: Cut down 6 Weeds on the farm, and clear nothing else.
tags: [clearing, portable, quick]
difficulty: easy
save: new
setup:
  location: Farm
  stamina: 270
  # A weed amid grass needs a tool that cuts no arc, and many players keep theirs in a chest.
  remove: [Axe, Copper Axe, Steel Axe, Gold Axe, Iridium Axe]
  inventory: { Axe: 1 }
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
limits: { decisions: 24, days: 1 }
solution:
  - { do: inspect }
  - &weed { do: clear, tiles: { find: weeds, count: 12 } }
  # A kept farm has its weeds far from the house, so the search goes on over the whole field.
  - { do: inspect, x: 66, y: 36 }
  - *weed
  - { do: inspect, x: 47, y: 18 }
  - *weed
  - { do: inspect, x: 47, y: 36 }
  - *weed
  - { do: inspect, x: 28, y: 18 }
  - *weed
  - { do: inspect, x: 28, y: 36 }
  - *weed
  - { do: inspect, x: 9, y: 18 }
  - *weed
  - { do: inspect, x: 9, y: 36 }
  - *weed
  - { do: inspect, x: 66, y: 54 }
  - *weed
  - { do: inspect, x: 47, y: 54 }
  - *weed
  - { do: inspect, x: 28, y: 54 }
  - *weed
  - { do: inspect, x: 9, y: 54 }
  - *weed
decoys:
  clears whatever is nearest:
    - { do: inspect }
    - { do: clear, tiles: { find: [weeds, stone, twig, grass] } }
  weeds another map:
    - { do: travel, location: BusStop }
    - { do: inspect, x: 22, y: 19 }
    - { do: clear, tiles: { find: weeds } }
