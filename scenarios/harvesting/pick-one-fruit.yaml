version: 2
objective: Pick $(2 * each) of the fruit $fruit from the Farm's trees, and leave every $other hanging.
tags: [harvesting]
difficulty: easy
save: new
vary:
  fruit, other: [Apricot, Cherry]
  each: [2, 3]
layout:
  yard: { location: Farm, size: [12, 8] }
  first: { within: $yard }
  second: { within: $yard }
  third: { within: $yard }
  young: { within: $yard }
  start: { within: $yard }
setup:
  date: { season: spring, day: 5 }
  weather: sun
  tile: $start
  clear: [{ at: $yard }]
  fruitTrees:
    - { at: $first, fruit: $fruit, holds: $each }
    - { at: $second, fruit: $fruit, holds: $each }
    - { at: $third, fruit: $other, holds: 3 }
    - { at: $young, fruit: $fruit, daysLeft: 9 }
success: picked.$fruit >= $(2 * each)
fail: picked.$other > 0
kits: []
limits: { decisions: 8, days: 1 }
solution:
  - { do: harvest, tiles: { find: $fruit tree with fruit } }
decoys:
  picks the other fruit too:
    - { do: harvest, tiles: { find: $other tree with fruit } }
    - { do: harvest, tiles: { find: $fruit tree with fruit } }
  shakes the young tree:
    - { do: harvest, tiles: { find: young tree } }
