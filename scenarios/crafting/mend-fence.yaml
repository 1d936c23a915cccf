version: 2
objective: >-
  The Wood Fence round the border of $pen has 3 gaps. Craft new fences and close them. Put none inside.
tags: [crafting]
difficulty: medium
save: new
layout:
  pen: { from: [58, 19], to: [74, 26], size: [5, 4] }
  inside: { beside: $pen, offset: [1, 1], size: [3, 2] }
setup:
  date: { season: spring, day: 5 }
  weather: sun
  tile: [64, 17]
  clear: [{ from: [56, 15], to: [79, 29] }]
  inventory: { Wood: 8 }
  soil: [{ at: $pen, ring: true, count: 3 }]
  objects: [{ at: $pen, ring: true, count: 11, item: Wood Fence }]
success: crafted.Wood Fence >= 3 and area($pen).placed.Wood Fence == 14 and area($inside).placed.Wood Fence == 0
kits: [crafting]
limits: { decisions: 20, days: 1 }
solution:
  - { do: craft, item: Wood Fence, times: 3 }
  - { do: place, item: Wood Fence, at: { find: empty soil, place: 1 }, times: 3 }
decoys:
  makes up the count inside:
    - { do: craft, item: Wood Fence, times: 3 }
    - { do: place, item: Wood Fence, at: { place: 1, part: inside } }
    - { do: place, item: Wood Fence, at: { find: empty soil, place: 1 }, times: 2 }
