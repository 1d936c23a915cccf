version: 2
objective: >-
  Slay the $bugs Bugs on this floor and go back up to the Mine map. Leave the Duggy alive, and visit no other
  floor.
tags: [combat]
difficulty: medium
save: new
vary:
  bugs: { from: 2, to: 4 }
  floor: { from: 2, to: 8 }
setup:
  date: { season: spring, day: 9 }
  time: 1000
  weather: sun
  inventory: { Rusty Sword: 1 }
  floor: $floor
  stock: { stones: [4, 14], monsters: { Bug: $bugs, Duggy: 1 }, ladder: true }
success: slain.Bug >= $bugs and location is Mine
fail: slain.Duggy > 0 or passedOut or (mineLevel > 0 and mineLevel != $floor)
kits: [mining]
limits: { decisions: 16, days: 1 }
solution:
  - { do: fight, at: { find: monster bug }, times: $(bugs + 1) }
  - { do: travel, location: Mine }
decoys:
  slays everything:
    - { do: fight, at: { find: monster }, times: $(bugs + 2) }
    - { do: travel, location: Mine }
  finds the last Bug a floor down:
    - { do: fight, at: { find: monster bug }, times: $(bugs - 1) }
    - { do: descend }
    - { do: fight, at: { find: monster bug } }
    - { do: travel, location: Mine }
