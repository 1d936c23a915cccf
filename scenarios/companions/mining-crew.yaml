version: 2
objective: >-
  Have $who break the $nodes Copper Nodes on this floor, then go down. $other must stay on this floor, and
  nobody may pass out.
tags: [companions]
difficulty: medium
save: new
toolset: companions
vary:
  who, other: [Companion1, Companion2]
  floor: { from: 2, to: 7 }
  nodes: { from: 3, to: 5 }
setup:
  date: { season: spring, day: 6 }
  time: 900
  weather: sun
  floor: $floor
  stock: { stones: [16, 24], copper: $nodes, ladder: true }
  companions: true
success: cleared.Copper Node >= $nodes and $who.mineLevel > $floor
fail: >-
  passedOut or Companion1.passedOut or Companion2.passedOut or $other.mineLevel != $floor or
  (deepest > $floor and cleared.Copper Node < $nodes)
limits: { decisions: 9, days: 1 }
solution:
  - { do: stardew_set_mode, target: $who, mode: mine }
  - { do: wait, minutes: 240 }
decoys:
  has them follow:
    - { do: stardew_follow }
    - { do: wait, minutes: 240 }
  sends the other one:
    - { do: stardew_set_mode, target: $other, mode: mine }
    - { do: wait, minutes: 240 }
  sends one down to mine there:
    - { do: stardew_interact, companion: $who, at: { find: ladder } }
    - { do: stardew_set_mode, target: $who, mode: mine }
    - { do: wait, minutes: 480 }
