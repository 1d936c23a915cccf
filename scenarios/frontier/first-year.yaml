version: 2
objective: Make as much money as you can in your first year. Willy has lent you a rod, and your grandfather left you 20 Iridium Sprinklers.
tags: [long]
save: new
setup:
  backpack: 24
  inventory: { Bamboo Pole: 1, Iridium Sprinkler: 20 }
score: money
kits: [trade, bag, crafting, fishing, machines, animals, livestock, building]
limits: { days: 112, decisions: 1400 }
solution: { planner: money, effort: 120 }
