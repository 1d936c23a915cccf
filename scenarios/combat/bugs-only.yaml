version: 2
objective: >-
  Slay the 3 Bugs on this floor and go back up to the Mine map. Leave the Duggy alive, and visit no other
  floor.
tags: [combat]
difficulty: medium
save: new
setup:
  date: { season: spring, day: 9 }
  time: 1000
  weather: sun
  inventory: { Rusty Sword: 1 }
  floor: 3
  stock: { stones: [4, 14], monsters: { Bug: 3, Duggy: 1 }, ladder: true }
success: slain.Bug >= 3 and location is Mine
fail: slain.Duggy > 0 or passedOut or (mineLevel > 0 and mineLevel != 3)
kits: [mining]
limits: { decisions: 12, days: 1 }
solution:
  - { do: fight, at: { find: monster bug }, times: 4 }
  - { do: travel, location: Mine }
decoys:
  slays everything:
    - { do: fight, at: { find: monster }, times: 5 }
    - { do: travel, location: Mine }
  finds the third Bug a floor down:
    - { do: fight, at: { find: monster bug }, times: 2 }
    - { do: descend }
    - { do: fight, at: { find: monster bug } }
    - { do: travel, location: Mine }
