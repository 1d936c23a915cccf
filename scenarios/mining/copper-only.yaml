version: 2
objective: Break the $nodes Copper Nodes on this floor, and no plain stone. Visit no other floor.
tags: [mining]
difficulty: easy
save: new
vary:
  nodes: { from: 3, to: 6 }
  floor: { from: 2, to: 8 }
setup:
  date: { season: spring, day: 6 }
  time: 900
  weather: sun
  floor: $floor
  stock: { stones: [10, 20], copper: $nodes, ladder: true }
success: cleared.Copper Node >= $nodes and inventory.Copper Ore >= $nodes
fail: cleared.Stone > 0 or (mineLevel > 0 and mineLevel != $floor)
kits: [mining]
limits: { decisions: 6, days: 1 }
solution:
  - { do: clear, tiles: { find: copper node } }
decoys:
  breaks the nearest rocks:
    - { do: clear, tiles: { find: [stone, copper node], count: 12 } }
  finds the last node a floor down:
    - { do: clear, tiles: { find: copper node, count: $(nodes - 1) } }
    - { do: descend }
    - { do: clear, tiles: { find: copper node } }
