version: 2
vary:
  purse: { from: 9000, to: 15000, step: 1000 }
  kegs: { from: 10, to: 16 }
  jars: { from: 8, to: 14 }
  hay: { from: 120, to: 240, step: 40 }
objective: >-
  Make as much money as you can by the end of fall. The barn and the coop have room to spare, the machines stand
  empty, and the field under the sprinklers is ready to till.
tags: [frontier]
save: new
setup:
  date: { season: summer, day: 1 }
  money: $purse
  backpack: 36
  levels: { farming: 6, foraging: 3 }
  professions: [Tiller]
  remove: [Watering Can]
  inventory: { Copper Watering Can: 1, Iron Bar: 5, Gold Bar: 5, Milk Pail: 1, Scarecrow: 2, Salad: 6 }
  clear: [{ from: [36, 9], to: [58, 22] }, { from: [43, 17], to: [77, 36] }]
  buildings:
    - { from: [43, 11], building: Deluxe Barn, hay: 12 }
    - { from: [51, 11], building: Deluxe Coop, hay: 12 }
    - { from: [69, 10], building: Silo, hay: 240 }
    - { from: [73, 10], building: Silo, hay: $hay }
  animals:
    - { animal: White Cow, name: Bess, friendship: 400, ready: true }
    - { animal: Brown Cow, name: Maple, friendship: 400, ready: true }
    - { animal: White Cow, name: Clover, friendship: 200 }
    - { animal: White Chicken, name: Pepper, friendship: 400 }
    - { animal: Brown Chicken, name: Juniper, friendship: 400 }
  debris: [{ from: [36, 15], to: [57, 21], kind: grass }]
  machines:
    - { from: [59, 19], to: [74, 19], count: $kegs, machine: Keg }
    - { from: [59, 22], to: [72, 22], count: $jars, machine: Preserves Jar }
    - { from: [68, 17], to: [75, 17], machine: Cheese Press }
    - { from: [59, 24], to: [66, 24], machine: Mayonnaise Machine }
  objects:
    - { from: [46, 28], item: Iridium Sprinkler }
    - { from: [51, 28], item: Iridium Sprinkler }
    - { from: [56, 28], item: Iridium Sprinkler }
    - { from: [61, 28], item: Iridium Sprinkler }
    - { from: [66, 28], item: Iridium Sprinkler }
    - { from: [56, 33], item: Iridium Sprinkler }
score: money
kits: [trade, bag, crafting, machines, animals, livestock, rules]
limits: { days: 56, decisions: 600 }
solution:
  planner: money
  effort: 56
  from: { price of a call: 900, meals for the watering: 2, places kept for pigs: 8 }
