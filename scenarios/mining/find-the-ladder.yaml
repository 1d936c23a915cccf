version: 2
objective: Reach floor $(floor + 1) of the mines. The way down is hidden under one of the stones.
tags: [mining, quick]
difficulty: easy
save: new
vary:
  floor: { from: 1, to: 8 }
setup:
  date: { season: spring, day: 6 }
  time: 900
  weather: sun
  floor: $floor
  stock: { stones: [14, 24] }
success: mineLevel == $(floor + 1)
fail: passedOut
kits: [mining]
limits: { decisions: 6, days: 1 }
solution:
  - { do: clear, tiles: { find: stone } }
  - { do: descend }
decoys:
  looks for a ladder without digging:
    - { do: descend, times: 2 }
