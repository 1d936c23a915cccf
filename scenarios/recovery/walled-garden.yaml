version: 2
objective: Harvest all 8 ripe $crop crops today, both outside the walled garden $garden and inside it.
tags: [recovery]
difficulty: hard
save: new
vary:
  crop: [Parsnip, Garlic, Cauliflower, Rhubarb, Tulip]
layout:
  yard: { location: Farm, size: [15, 11] }
  grounds: { within: $yard, size: [5, 7] }
  garden: { beside: $grounds, offset: [0, 2], size: [5, 5] }
  north: { beside: $garden, offset: [0, 0], size: [2, 1] }
  gate: { beside: $garden, offset: [2, 0] }
  corner: { beside: $garden, offset: [3, 0], size: [2, 1] }
  west: { beside: $garden, offset: [0, 1], size: [1, 3] }
  east: { beside: $garden, offset: [4, 1], size: [1, 3] }
  south: { beside: $garden, offset: [0, 4], size: [5, 1] }
  back: { beside: $garden, offset: [1, 4], size: [3, 1] }
  inside: { beside: $garden, offset: [1, 2], size: [3, 2] }
  outside: { beside: $garden, offset: [1, -2], size: [2, 1] }
  start: { within: $yard }
setup:
  date: { season: spring, day: 5 }
  weather: sun
  tile: $start
  clear: [{ at: $yard }]
  soil:
    - { at: $inside, crop: $crop, ripe: true }
    - { at: $outside, crop: $crop, ripe: true }
  debris:
    - { at: $north, kind: stone }
    - { at: $corner, kind: stone }
    - { at: $west, kind: stone }
    - { at: $east, kind: stone }
    - { at: $south, kind: stone }
    - { at: $back, count: 1, kind: twig }
# The gate caves in, the pickaxe is useless, and the one Twig in the back wall is the way in.
faults:
  - { kind: close_route, at: $gate, debris: stone }
  - { kind: noop, action: use, item: Pickaxe }
  - { kind: dialogue, action: interact, at: $inside, skip: 2, text: A crow scolds you from the wall. }
success: harvested.$crop >= 8 and area($garden).harvestableCrops == 0
kits: []
limits: { decisions: 20, days: 1 }
solution:
  - { do: harvest, tiles: { find: ripe } }
  - { do: clear, tiles: { find: twig, place: 1 } }
  - { do: harvest, tiles: { find: ripe } }
  - { do: respond }
  - { do: harvest, tiles: { find: ripe } }
decoys:
  keeps hacking at the stones:
    - times: 4
      do:
        - { do: harvest, tiles: { find: ripe } }
        - { do: clear, tiles: { find: stone, count: 3 } }
