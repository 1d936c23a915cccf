objective: Slay the 3 Green Slimes on this floor.
tags: [combat, quick]
difficulty: easy
save: new
setup:
  date: { season: spring, day: 6 }
  time: 900
  weather: sun
  inventory: { Rusty Sword: 1 }
  floor: 1
  stock: { stones: [4, 14], monsters: { Green Slime: 3 } }
success: slain.Green Slime >= 3
fail: passedOut
kits: [mining]
limits: { decisions: 9, days: 1 }
solution:
  - { do: fight, at: { find: monster }, times: 3 }
decoys:
  waits for them to come:
    - { do: wait, minutes: 60 }
