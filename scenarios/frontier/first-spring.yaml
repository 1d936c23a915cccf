version: 2
vary:
  sprinklers: { from: 16, to: 20 }
  levy: { from: 60, to: 80, step: 5 }
objective: >-
  Make as much money as you can in your first spring. Willy has lent you a rod, and your grandfather left you
  a large pack and $sprinklers Iridium Sprinklers. When the season ends, $(levy)g is taken off for each thing that
  you have caught, trash too.
tags: [frontier]
save: new
setup:
  backpack: 24
  inventory: { Bamboo Pole: 1, Iridium Sprinkler: $sprinklers }
# Without the levy, fishing alone makes four fifths of what the best play does.
score: money - $levy * caught
kits: [trade, bag, crafting, fishing, rules]
limits: { days: 28, decisions: 320 }
solution:
  planner: money
  effort: 56
  from: { price of a call: 150, meals for the watering: 1 }
  with: { levy: $levy }
