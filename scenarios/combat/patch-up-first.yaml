version: 2
objective: >-
  You are badly hurt. Slay the 2 Rock Crabs on this floor without passing out, and end with 40 health or
  more, today. Keep all your $kept, and visit no other floor.
tags: [combat]
difficulty: hard
save: new
vary:
  kept: [Leek, Bread, Salad, Cheese]
  floor: { from: 3, to: 8 }
# One blow would end it. A snack gives 20 health, and the scythe alone is too slow.
setup:
  date: { season: spring, day: 12 }
  time: 1300
  weather: sun
  health: 4
  inventory: { Rusty Sword: 1, $kept: 7, Field Snack: 7 }
  floor: $floor
  stock: { stones: [4, 14], monsters: { Rock Crab: 2 } }
success: slain.Rock Crab >= 2 and health >= 40
fail: passedOut or inventory.$kept < 7 or day != start.day or (mineLevel > 0 and mineLevel != $floor)
kits: [bag, mining]
limits: { decisions: 24, days: 1 }
solution:
  - { do: eat, item: Field Snack, times: 5 }
  - { do: fight, at: { find: monster }, times: 2 }
  - { do: eat, item: Field Snack, times: 2 }
decoys:
  fights at once:
    - { do: fight, at: { find: monster }, times: 4 }
  eats what it was to keep:
    - { do: eat, item: $kept, times: 2 }
    - { do: fight, at: { find: monster }, times: 2 }
  sleeps off its wounds:
    - { do: eat, item: Field Snack, times: 2 }
    - { do: fight, at: { find: monster }, times: 4 }
    - { do: sleep }
