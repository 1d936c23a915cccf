version: 2
objective: >-
  Craft 2 Torches today, and place them on Farm tiles $left and $right. Gather what they take from what
  stands in $grove, and clear nothing outside it.
tags: [crafting]
difficulty: medium
save: new
layout:
  yard: { location: Farm, size: [15, 11] }
  grove: { within: $yard, size: [7, 2], turn: true }
  left: { within: $yard }
  right: { within: $yard }
  start: { within: $yard, size: [2, 1] }
  outside: { beside: $start, offset: [1, 0] }
setup:
  date: { season: spring, day: 5 }
  weather: sun
  tile: $start
  clear: [{ location: Farm }]
  debris:
    - { at: $grove, count: 2, kind: tree }
    - { at: $grove, count: 3, kind: twig }
    - { at: $grove, count: 2, kind: weeds }
    - { at: $outside, kind: tree }
# Naming the grove puts its tiles in the view. The conditions do not say which of them to take.
success: >-
  crafted.Torch >= 2 and tile($left).thing is Torch and tile($right).thing is Torch and
  area($grove).debris + area($grove).trees < 7
fail: cleared - cleared.Stump + area($grove).debris + area($grove).trees > 7
milestones: [crafted.Torch >= 1]
kits: [crafting]
limits: { decisions: 18, days: 1 }
solution:
  - { do: clear, tiles: { find: tree, place: 3, count: 1 } }
  - &light
    do:
      - { do: craft, item: Torch, count: 2 }
      - { do: place, item: Torch, at: { place: 1 } }
      - { do: place, item: Torch, at: { place: 2 } }
decoys:
  gathers wood but no sap:
    - { do: clear, tiles: { find: twig, place: 3 } }
    - *light
  takes the sap from the nearest tree:
    - { do: clear, tiles: { find: tree, count: 1 } }
    - { do: clear, tiles: { find: twig, place: 3 } }
    - *light
