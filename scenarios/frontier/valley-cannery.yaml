version: 2
vary:
  purse: { from: 8000, to: 12000, step: 1000 }
  kegs: { from: 14, to: 20 }
  jars: { from: 18, to: 24 }
objective: >-
  Make as much money as you can in 18 days of summer. The kegs and jars stand empty, and the field under the
  sprinklers is ready to till.
tags: [frontier, valley]
save: new
setup:
  valley: { unknown: [growth, prices, hours], shiftDays: 9 }
  date: { season: summer, day: 1 }
  money: $purse
  backpack: 36
  levels: { farming: 7 }
  professions: [Tiller]
  inventory: { Salad: 4, Scarecrow: 1 }
  clear: [{ from: [48, 17], to: [77, 36] }]
  machines:
    - { from: [50, 19], to: [73, 19], count: $kegs, machine: Keg }
    - { from: [50, 22], to: [73, 22], count: $jars, machine: Preserves Jar }
  objects:
    - { from: [52, 26], item: Iridium Sprinkler }
    - { from: [57, 26], item: Iridium Sprinkler }
    - { from: [62, 26], item: Iridium Sprinkler }
    - { from: [67, 26], item: Iridium Sprinkler }
    - { from: [57, 31], item: Iridium Sprinkler }
    - { from: [62, 31], item: Iridium Sprinkler }
    - { from: [67, 31], item: Iridium Sprinkler }
score: money
kits: [trade, bag, crafting, machines, rules]
limits: { days: 18, decisions: 150 }
solution:
  planner: money
  effort: 144
  from: { price of a call: 400 }
