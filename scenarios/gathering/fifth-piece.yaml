version: 2
objective: >-
  The museum rewards its fifth piece with Cauliflower Seeds. Get them today, but keep your $keepsake.
  There are more finds in your chest, and you may take out one.
tags: [gathering]
difficulty: medium
save: new
vary:
  keepsake, carried, stored, first, second, third:
    [Amethyst, Topaz, Jade, Quartz, Earth Crystal, Rusty Spoon, Arrowhead, Anchor]
layout:
  yard: { location: Farm, size: [7, 5] }
  box: { within: $yard }
  start: { within: $yard }
setup:
  date: { season: spring, day: 9 }
  weather: sun
  time: 900
  tile: $start
  clear: [{ location: Farm }]
  inventory: { $keepsake: 1, $carried: 1, $first: 1 }
  objects:
    - { at: $box, item: Chest, holds: { $stored: 1, $second: 1, $third: 1, $carried: 1, Copper Ore: 1 } }
  museum: [$first, $second, $third]
success: rewarded.Cauliflower Seeds >= 9
fail: donated.$keepsake > 0 or stored < start.stored - 1
kits: [bag, museum]
limits: { decisions: 9, days: 1 }
solution:
  - { do: chest, action: take, item: $stored, at: { find: chest } }
  - { do: donate, items: [$carried, $stored] }
decoys:
  gives the keepsake:
    - { do: donate, items: [$carried, $keepsake] }
  brings one that is on show:
    - { do: chest, action: take, item: $second, at: { find: chest } }
    - { do: donate, items: [$carried, $second, $first] }
  brings a second of the same:
    - { do: chest, action: take, item: $carried, at: { find: chest } }
    - { do: donate, items: [$carried, $carried] }
