version: 2
objective: >-
  The Wood Fence round the border of $pen has $gaps gaps. Craft new fences and close them. Put none inside.
tags: [crafting]
difficulty: medium
save: new
vary:
  width: { from: 4, to: 6 }
  gaps: { from: 2, to: 4 }
  border: $(2 * width + 4)
layout:
  yard: { location: Farm, size: [15, 11] }
  pen: { within: $yard, size: [$width, 4] }
  inside: { beside: $pen, offset: [1, 1], size: [$(width - 2), 2] }
  start: { within: $yard }
setup:
  date: { season: spring, day: 5 }
  weather: sun
  tile: $start
  clear: [{ at: $yard }]
  inventory: { Wood: 10 }
  soil: [{ at: $pen, ring: true, count: $gaps }]
  objects: [{ at: $pen, ring: true, count: $(border - gaps), item: Wood Fence }]
success: >-
  crafted.Wood Fence >= $gaps and area($pen).placed.Wood Fence == $border and
  area($inside).placed.Wood Fence == 0
kits: [crafting]
limits: { decisions: 24, days: 1 }
solution:
  - { do: craft, item: Wood Fence, count: $gaps }
  - { do: place, item: Wood Fence, at: { find: empty soil, place: 1 }, times: $gaps }
decoys:
  makes up the count inside:
    - { do: craft, item: Wood Fence, count: $gaps }
    - { do: place, item: Wood Fence, at: { place: 1, part: inside } }
    - { do: place, item: Wood Fence, at: { find: empty soil, place: 1 }, times: $(gaps - 1) }
