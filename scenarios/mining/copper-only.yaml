version: 2
objective: Break the 4 Copper Nodes on this floor, and no plain stone. Visit no other floor.
tags: [mining]
difficulty: easy
save: new
setup:
  date: { season: spring, day: 6 }
  time: 900
  weather: sun
  floor: 2
  stock: { stones: [10, 20], copper: 4, ladder: true }
success: cleared.Copper Node >= 4 and inventory.Copper Ore >= 4
fail: cleared.Stone > 0 or (mineLevel > 0 and mineLevel != 2)
kits: [mining]
limits: { decisions: 6, days: 1 }
solution:
  - { do: clear, tiles: { find: copper node } }
decoys:
  breaks the nearest rocks:
    - { do: clear, tiles: { find: [stone, copper node], count: 8 } }
  finds the last node a floor down:
    - { do: clear, tiles: { find: copper node, count: 3 } }
    - { do: descend }
    - { do: clear, tiles: { find: copper node } }
