version: 2
objective: >-
  Your pickaxe is at the smith's. Break the $count $(node.name)s on this floor with your $count Cherry Bombs,
  and do not get hurt.
tags: [mining]
difficulty: medium
save: new
vary:
  node, other:
    - { name: Copper Node }
    - { name: Iron Node }
    - { name: Jade Node }
    - { name: Topaz Node }
  count: { from: 5, to: 6 }
  floor: { from: 42, to: 49 }
setup:
  date: { season: summer, day: 9 }
  time: 1000
  weather: sun
  remove: [Pickaxe]
  inventory: { Cherry Bomb: $count }
  floor: $floor
  stock: { stones: [40, 50], nodes: { $node.name: $count, $other.name: $count } }
success: cleared.$node.name >= $count
fail: health < start.health or mineLevel != $floor
kits: [delving]
limits: { decisions: 18, days: 1 }
solution:
  - { do: bomb, item: Cherry Bomb, at: { find: $node.name }, times: 6 }
decoys:
  mines with no pickaxe:
    - { do: mine, ore: true, floors: 0 }
  wastes its bombs on the other nodes:
    - { do: bomb, item: Cherry Bomb, at: { find: $other.name }, times: 6 }
