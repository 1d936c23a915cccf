version: 2
vary:
  sprinklers: { from: 16, to: 20 }
objective: >-
  Make as much money as you can in your first spring. Willy has lent you a rod, and your grandfather left you
  a large pack and $sprinklers Iridium Sprinklers.
tags: [frontier]
save: new
setup:
  backpack: 24
  inventory: { Bamboo Pole: 1, Iridium Sprinkler: $sprinklers }
score: money
kits: [trade, bag, crafting, fishing]
limits: { days: 28, decisions: 320 }
solution: { planner: money }
