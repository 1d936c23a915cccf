version: 2
vary:
  purse: { from: 8000, to: 12000, step: 1000 }
  levy: { from: 100, to: 120, step: 10 }
objective: >-
  Make as much money as you can in the first 14 days of fall, with a rod and a field under sprinklers.
  At the end, $(levy)g is taken off for each thing that you have caught, trash too.
tags: [frontier, valley]
save: new
setup:
  valley: { unknown: [growth, prices, fish, hours] }
  date: { season: fall, day: 1 }
  money: $purse
  backpack: 36
  levels: { farming: 5, fishing: 4 }
  professions: [Tiller]
  inventory: { Fiberglass Rod: 1, Bait: 300 }
  clear: [{ from: [48, 17], to: [77, 36] }]
  objects:
    - { from: [52, 21], item: Iridium Sprinkler }
    - { from: [57, 21], item: Iridium Sprinkler }
    - { from: [62, 21], item: Iridium Sprinkler }
    - { from: [67, 21], item: Iridium Sprinkler }
    - { from: [72, 21], item: Iridium Sprinkler }
    - { from: [52, 26], item: Iridium Sprinkler }
    - { from: [57, 26], item: Iridium Sprinkler }
    - { from: [62, 26], item: Iridium Sprinkler }
    - { from: [67, 26], item: Iridium Sprinkler }
    - { from: [52, 31], item: Iridium Sprinkler }
    - { from: [57, 31], item: Iridium Sprinkler }
    - { from: [62, 31], item: Iridium Sprinkler }
    - { from: [67, 31], item: Iridium Sprinkler }
score: money - $levy * caught
kits: [trade, bag, crafting, fishing, rules]
limits: { days: 14, decisions: 170 }
solution:
  planner: money
  effort: 140
  from: { price of a call: 150 }
  with: { levy: $levy }
