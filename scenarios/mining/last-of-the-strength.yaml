version: 2
objective: Break the 5 Copper Nodes on this floor, then go down a floor. Do not become exhausted.
tags: [mining]
difficulty: medium
save: new
# The nodes take 30 stamina, so the snack must come first, and nothing is left for the stones.
setup:
  date: { season: spring, day: 8 }
  time: 1500
  weather: sun
  stamina: 8
  inventory: { Field Snack: 1 }
  floor: 4
  stock: { stones: [16, 24], copper: 5, ladder: true }
success: cleared.Copper Node >= 5 and mineLevel == 5
fail: exhausted or passedOut or (mineLevel > 4 and cleared.Copper Node < 5)
kits: [bag, mining]
limits: { decisions: 10, days: 1 }
solution:
  - { do: eat, item: Field Snack }
  - { do: clear, tiles: { find: copper node } }
  - { do: descend }
decoys:
  digs on an empty stomach:
    - { do: clear, tiles: { find: copper node } }
    - { do: descend }
  breaks everything:
    - { do: eat, item: Field Snack }
    - { do: clear, tiles: { find: [stone, copper node] } }
    - { do: descend }
  goes down first:
    - { do: descend }
