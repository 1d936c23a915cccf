version: 2
vary:
  purse: { from: 500, to: 900, step: 100 }
  first: { from: 800, to: 1200, step: 100 }
  second: { from: 3000, to: 4000, step: 250 }
  third: { from: 7000, to: 9000, step: 500 }
  left: [Yam, Bok Choy, Amaranth]
objective: >-
  Rescue this run-down farm, and make as much money as you can in 20 days. The bank holds its bills against your
  purse, which must never be under $(first)g from the morning of fall 5, $(second)g from fall 10 or $(third)g
  from fall 15. If it is, you lose all that you have gained.
tags: [frontier]
save: new
setup:
  date: { season: fall, day: 1 }
  money: $purse
  backpack: 24
  levels: { farming: 3 }
  clear: [{ from: [49, 10], to: [58, 18] }, { from: [53, 17], to: [75, 33] }]
  buildings: [{ from: [51, 11], building: Big Coop }]
  animals:
    - { animal: White Chicken, name: Pepper, friendship: 200, mood: 120 }
    - { animal: Brown Chicken, name: Juniper, friendship: 200, mood: 120 }
    - { animal: White Chicken, name: Clover, friendship: 100, mood: 120 }
    - { animal: Brown Chicken, name: Maple, mood: 120 }
  soil:
    - { from: [55, 23], to: [69, 27], count: 30, crop: Melon, dead: true }
    - { from: [55, 23], to: [69, 27], count: 14, crop: $left, daysLeft: 2 }
  debris:
    - { from: [49, 15], to: [57, 20], kind: grass }
    - { from: [55, 28], to: [69, 32], count: 30, kind: [weeds, stone, twig] }
  machines:
    - { from: [60, 19], to: [66, 19], count: 6, machine: Mayonnaise Machine }
    - { from: [68, 19], to: [75, 19], machine: Preserves Jar }
  objects:
    - { from: [57, 25], item: Iridium Sprinkler }
    - { from: [62, 25], item: Iridium Sprinkler }
    - { from: [67, 25], item: Iridium Sprinkler }
    - { from: [62, 30], item: Iridium Sprinkler }
score: money
fail: (day >= 5 and money < $first) or (day >= 10 and money < $second) or (day >= 15 and money < $third)
kits: [trade, bag, crafting, machines, animals, livestock, rules]
limits: { days: 20, decisions: 200 }
solution:
  planner: money
  effort: 140
  from: { price of a call: 220, most premium on money: 5, meals for the watering: 3, herd sold for seeds: true }
  with:
    bills: [{ day: 5, keep: $first }, { day: 10, keep: $second }, { day: 15, keep: $third }]
