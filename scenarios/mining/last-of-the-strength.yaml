version: 2
objective: Break the $nodes Copper Nodes on this floor, then go down a floor. Do not become exhausted.
tags: [mining]
difficulty: medium
save: new
vary:
  nodes: { from: 4, to: 6 }
  floor: { from: 2, to: 8 }
# The nodes take 6 stamina each, so the snack must come first, and nothing is left for the stones.
setup:
  date: { season: spring, day: 8 }
  time: 1500
  weather: sun
  stamina: $(6 * nodes - 22)
  inventory: { Field Snack: 1 }
  floor: $floor
  stock: { stones: [16, 24], copper: $nodes, ladder: true }
success: cleared.Copper Node >= $nodes and mineLevel == $(floor + 1)
fail: exhausted or passedOut or (mineLevel > $floor and cleared.Copper Node < $nodes)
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
