objective: Break the 4 Copper Nodes on this floor, and no plain stone.
tags: [mining]
difficulty: easy
save: new
setup:
  date: { season: spring, day: 6 }
  time: 900
  weather: sun
  floor: 2
  stock: { stones: [10, 20], copper: 4 }
success: cleared.Copper Node >= 4 and inventory.Copper Ore >= 4
fail: cleared.Stone > 0
kits: [mining]
limits: { decisions: 6, days: 1 }
solution:
  - { do: clear, tiles: { find: copper node } }
decoys:
  breaks the nearest rocks:
    - { do: clear, tiles: { find: [stone, copper node], count: 8 } }
