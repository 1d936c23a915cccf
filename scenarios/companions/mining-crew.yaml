version: 2
objective: Have the companions break the 4 Copper Nodes on this floor, then go down, with nobody passing out.
tags: [companions]
difficulty: medium
save: new
toolset: companions
setup:
  date: { season: spring, day: 6 }
  time: 900
  weather: sun
  floor: 2
  stock: { stones: [16, 24], copper: 4, ladder: true }
  companions: true
success: cleared.Copper Node >= 4 and deepest >= 3
fail: passedOut or Companion1.passedOut or Companion2.passedOut or (deepest >= 3 and cleared.Copper Node < 4)
limits: { decisions: 9, days: 1 }
solution:
  - { do: stardew_mine }
  - { do: wait, minutes: 120 }
decoys:
  has them follow:
    - { do: stardew_follow }
    - { do: wait, minutes: 240 }
  sends one down to mine there:
    - { do: stardew_interact, companion: Companion1, at: { find: ladder } }
    - { do: stardew_set_mode, target: Companion1, mode: mine }
    - { do: wait, minutes: 480 }
