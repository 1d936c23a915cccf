version: 2
objective: >-
  The Guild wants its $wanted tried out. Slay the $count $(prey)s on this floor with it, without passing out.
tags: [combat]
difficulty: easy
save: new
vary:
  wanted, spare: [Cutlass, Silver Saber, Wood Club, Forest Sword]
  prey: [Grub, Bat, Stone Golem, Dust Sprite]
  count: { from: 2, to: 3 }
  floor: { from: 31, to: 38 }
setup:
  date: { season: summer, day: 9 }
  time: 1000
  weather: sun
  inventory: { $wanted: 1, $spare: 1, Obsidian Edge: 1 }
  floor: $floor
  stock: { stones: [6, 14], monsters: { $prey: $count } }
success: slainWith.$wanted.$prey >= $count
fail: passedOut or mineLevel != $floor
kits: [mining]
limits: { decisions: 12, days: 1 }
solution:
  - { do: fight, at: { find: monster }, weapon: $wanted, times: 6 }
decoys:
  uses its best weapon:
    - { do: fight, at: { find: monster }, times: 6 }
  uses the spare:
    - { do: fight, at: { find: monster }, weapon: $spare, times: 6 }
