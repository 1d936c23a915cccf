version: 2
vary:
  start:
    - { season: spring, day: 11, birthdays: "Haley on the 14th, Pam on the 18th and Shane on the 20th" }
    - { season: summer, day: 4, birthdays: "Jas on the 4th, Gus on the 8th, Maru on the 10th and Alex on the 13th" }
    - { season: fall, day: 4, birthdays: "Elliott on the 5th, Jodi on the 11th and Abigail on the 13th" }
  purse: { from: 2000, to: 3000, step: 250 }
  a, b, c, d, e, f, g:
    - { item: Yam, is: vegetable }
    - { item: Apple, is: fruit }
    - { item: Tulip, is: flower }
    - { item: Leek, is: forage }
    - { item: Coral, is: shell }
    - { item: Chub, is: fish }
    - { item: Topaz, is: gem }
    - { item: Quartz, is: mineral }
    - { item: Bread, is: cooking }
    - { item: Cheese, is: artisan }
    - { item: Egg, is: egg }
    - { item: Milk, is: milk }
objective: >-
  Win as much friendship as you can, with all the villagers together, in 12 days. A chat earns 20 once a day. A
  gift earns 80 if it is loved, 45 if liked and 20 if neutral, costs 20 or 40 if not, and counts eight times on a
  birthday: $start.birthdays. Each takes one gift a day and two a week, from Sunday. Once you have chatted
  with everyone but Lewis and Robin, whom you know, each villager gains 100.
  The categories in your bag are
  $a.is, $b.is, $c.is, $d.is, $e.is, $f.is and $g.is. It will not go round: the Saloon sells cooking, Pierre sells
  seeds of vegetables, fruit and flowers for your watered beds, and forage is free.
tags: [frontier, valley]
save: new
setup:
  valley: { unknown: [tastes], shiftDays: 8 }
  date: { season: $start.season, day: $start.day }
  money: $purse
  backpack: 36
  inventory: { $a.item: 4, $b.item: 4, $c.item: 3, $d.item: 3, $e.item: 2, $f.item: 2, $g.item: 2 }
  clear: [{ from: [57, 17], to: [72, 26] }]
  soil: [{ from: [60, 20], to: [69, 24], watered: true }]
  objects:
    - { from: [62, 22], item: Iridium Sprinkler }
    - { from: [67, 22], item: Iridium Sprinkler }
    - { from: [64, 19], item: Scarecrow }
score: friendship
show: { diggable: false }
kits: [trade, bag, social, rules]
limits: { days: 12, decisions: 120 }
solution: { planner: friendship }
