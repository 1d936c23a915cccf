version: 2
vary:
  sprinklers: { from: 16, to: 20 }
  levy: { from: 90, to: 110, step: 5 }
objective: >-
  Make as much money as you can in your first year. Willy has lent you a rod, and your grandfather left you
  a large pack and $sprinklers Iridium Sprinklers. When the year ends, $(levy)g is taken off for each thing that
  you have caught, trash too.
tags: [long]
save: new
setup:
  backpack: 24
  inventory: { Bamboo Pole: 1, Iridium Sprinkler: $sprinklers }
score: money - $levy * caught
kits: [trade, bag, crafting, fishing, machines, animals, livestock, building, rules]
limits: { days: 112, decisions: 1200 }
solution:
  planner: money
  effort: 112
  from: { price of a call: 900, meals for the watering: 2 }
  with: { levy: $levy }
