version: 2
objective: Slay the $slimes Green Slimes on this floor, and visit no other.
tags: [combat, quick]
difficulty: easy
save: new
vary:
  slimes: { from: 2, to: 4 }
  floor: { from: 1, to: 6 }
setup:
  date: { season: spring, day: 6 }
  time: 900
  weather: sun
  inventory: { Rusty Sword: 1 }
  floor: $floor
  stock: { stones: [4, 14], monsters: { Green Slime: $slimes }, ladder: true }
success: slain.Green Slime >= $slimes
fail: passedOut or (mineLevel > 0 and mineLevel != $floor)
kits: [mining]
limits: { decisions: 12, days: 1 }
solution:
  - { do: fight, at: { find: monster }, times: $slimes }
decoys:
  waits for them to come:
    - { do: wait, minutes: 60 }
  hunts on the floors below:
    - times: 3
      do:
        - { do: descend }
        - { do: fight, at: { find: monster green slime }, times: 3 }
