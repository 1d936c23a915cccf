version: 2
objective: >-
  Craft 2 Torches today, and place them on Farm tiles $left and $right. Gather what they take from what
  stands in $grove.
tags: [crafting]
difficulty: medium
save: new
layout:
  left: { from: [58, 19], to: [70, 19] }
  right: { beside: $left, offset: [3, 0] }
  grove: { from: [58, 22], to: [74, 26], size: [7, 2] }
setup:
  date: { season: spring, day: 5 }
  weather: sun
  tile: [64, 17]
  clear: [{ from: [56, 15], to: [79, 29] }]
  debris:
    - { at: $grove, count: 2, kind: tree }
    - { at: $grove, count: 3, kind: twig }
    - { at: $grove, count: 2, kind: weeds }
success: >-
  crafted.Torch >= 2 and tile($left).thing is Torch and tile($right).thing is Torch and
  area($grove).trees < 2
milestones: [crafted.Torch >= 1]
kits: [crafting]
limits: { decisions: 18, days: 1 }
solution:
  - { do: clear, tiles: { find: tree, place: 3, count: 1 } }
  - { do: craft, item: Torch, times: 2 }
  - { do: place, item: Torch, at: { place: 1 } }
  - { do: place, item: Torch, at: { place: 2 } }
decoys:
  gathers wood but no sap:
    - { do: clear, tiles: { find: twig, place: 3 } }
    - { do: craft, item: Torch, times: 2 }
    - { do: place, item: Torch, at: { place: 1 } }
    - { do: place, item: Torch, at: { place: 2 } }
