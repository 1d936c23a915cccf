version: 2
vary:
  purse: { from: 10000, to: 16000, step: 2000 }
  jars: { from: 8, to: 12 }
  levy: { from: 80, to: 100, step: 10 }
objective: >-
  Make as much money as you can by the end of fall. The barn and the coop have room to spare, the machines stand
  empty, and there is a rod in your bag. At the end, $(levy)g is taken off for each thing that you have caught, trash too.
tags: [frontier, valley]
save: new
setup:
  valley: { unknown: [growth, prices, fish, hours], shiftDays: 7 }
  date: { season: fall, day: 1 }
  money: $purse
  backpack: 36
  levels: { farming: 6, fishing: 3 }
  professions: [Tiller]
  inventory: { Milk Pail: 1, Bamboo Pole: 1, Scarecrow: 1, Salad: 3 }
  clear: [{ from: [42, 9], to: [58, 22] }, { from: [48, 17], to: [77, 36] }]
  buildings:
    - { from: [43, 11], building: Deluxe Barn, hay: 12 }
    - { from: [51, 11], building: Deluxe Coop, hay: 12 }
    - { from: [69, 10], building: Silo, hay: 240 }
  animals:
    - { animal: White Cow, name: Bess, friendship: 600, ready: true }
    - { animal: Brown Cow, name: Maple, friendship: 600, ready: true }
    - { animal: Goat, name: Clover, friendship: 400 }
    - { animal: White Chicken, name: Pepper, friendship: 600 }
    - { animal: Duck, name: Juniper, friendship: 400 }
  debris: [{ from: [42, 15], to: [57, 21], kind: grass }]
  machines:
    - { from: [68, 17], to: [73, 17], machine: Cheese Press }
    - { from: [59, 19], to: [64, 19], machine: Mayonnaise Machine }
    - { from: [59, 22], to: [72, 22], count: $jars, machine: Preserves Jar }
  objects:
    - { from: [52, 26], item: Iridium Sprinkler }
    - { from: [57, 26], item: Iridium Sprinkler }
    - { from: [62, 26], item: Iridium Sprinkler }
    - { from: [67, 26], item: Iridium Sprinkler }
    - { from: [57, 31], item: Iridium Sprinkler }
    - { from: [62, 31], item: Iridium Sprinkler }
score: money - $levy * caught
kits: [trade, bag, crafting, fishing, machines, animals, livestock, rules]
limits: { days: 28, decisions: 450 }
solution:
  planner: money
  effort: 84
  from: { price of a call: 520 }
  with: { levy: $levy }
