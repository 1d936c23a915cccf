version: 2
vary:
  season: [summer, fall]
  sprinklers: { from: 14, to: 18 }
  levy: { from: 100, to: 120, step: 10 }
objective: >-
  Make as much money as you can in one $season, starting with a rod and $sprinklers Iridium Sprinklers.
  At the end, $(levy)g is taken off for each thing that you have caught, trash too.
tags: [frontier, valley]
save: new
setup:
  valley: { unknown: [growth, prices, fish, hours], shiftDays: 10 }
  date: { season: $season, day: 1 }
  money: 1500
  backpack: 24
  inventory: { Bamboo Pole: 1, Iridium Sprinkler: $sprinklers }
score: money - $levy * caught
kits: [trade, bag, crafting, fishing, rules]
limits: { days: 28, decisions: 360 }
solution:
  planner: money
  effort: 84
  from: { largest pack: true }
  with: { levy: $levy }
