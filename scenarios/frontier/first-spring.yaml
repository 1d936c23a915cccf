version: 2
vary:
  sprinklers: { from: 14, to: 18 }
objective: >-
  Make as much money as you can in your first spring. Willy has lent you a rod, and your grandfather left you
  $sprinklers Iridium Sprinklers.
save: new
setup:
  inventory: { Bamboo Pole: 1, Iridium Sprinkler: $sprinklers }
score: money
kits: [trade, bag, crafting, fishing]
limits: { days: 28, decisions: 400 }
tags: [frontier]
solution: { planner: money }
