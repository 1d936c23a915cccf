version: 2
objective: Slay the 3 Green Slimes on this floor, and visit no other.
tags: [combat, quick]
difficulty: easy
save: new
setup:
  date: { season: spring, day: 6 }
  time: 900
  weather: sun
  inventory: { Rusty Sword: 1 }
  floor: 1
  stock: { stones: [4, 14], monsters: { Green Slime: 3 }, ladder: true }
success: slain.Green Slime >= 3
fail: passedOut or mineLevel > 1
kits: [mining]
limits: { decisions: 9, days: 1 }
solution:
  - { do: fight, at: { find: monster }, times: 3 }
decoys:
  waits for them to come:
    - { do: wait, minutes: 60 }
  hunts on the floors below:
    - times: 3
      do:
        - { do: descend }
        - { do: fight, at: { find: monster green slime }, times: 3 }
