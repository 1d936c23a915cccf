version: 2
vary:
  start:
    - { season: spring, day: 11, birthdays: "Haley on the 14th, Pam on the 18th and Shane on the 20th" }
    - { season: summer, day: 4, birthdays: "Jas on the 4th, Gus on the 8th, Maru on the 10th and Alex on the 13th" }
    - { season: fall, day: 4, birthdays: "Elliott on the 5th, Jodi on the 11th and Abigail on the 13th" }
  purse: { from: 1000, to: 2000, step: 250 }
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
  birthday: $start.birthdays. Each takes one gift a day and two a week, from Sunday. The categories in your bag are
  $a.is, $b.is, $c.is, $d.is, $e.is, $f.is and $g.is. The Saloon sells cooking.
tags: [frontier, valley]
save: new
setup:
  valley: { unknown: [tastes], shiftDays: 8 }
  date: { season: $start.season, day: $start.day }
  money: $purse
  backpack: 36
  inventory: { $a.item: 16, $b.item: 14, $c.item: 12, $d.item: 12, $e.item: 10, $f.item: 8, $g.item: 8 }
score: friendship
show: { diggable: false }
kits: [trade, bag, social, rules]
limits: { days: 12, decisions: 110 }
solution: { planner: friendship }
