version: 2
objective: Reach floor 2 of the mines. The way down is hidden under one of the stones.
tags: [mining, quick]
difficulty: easy
save: new
setup:
  date: { season: spring, day: 6 }
  time: 900
  weather: sun
  floor: 1
  stock: { stones: [14, 24] }
success: mineLevel == 2
fail: passedOut
kits: [mining]
limits: { decisions: 8, days: 1 }
solution:
  - { do: clear, tiles: { find: stone } }
  - { do: descend }
decoys:
  looks for a ladder without digging:
    - { do: descend, times: 2 }
