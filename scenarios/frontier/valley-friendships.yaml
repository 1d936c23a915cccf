version: 2
vary:
  start:
    - { season: spring, day: 11, birthdays: "Haley on the 14th, Pam on the 18th and Shane on the 20th" }
    - { season: summer, day: 4, birthdays: "Jas on the 4th, Gus on the 8th, Maru on the 10th and Alex on the 13th" }
    - { season: fall, day: 4, birthdays: "Elliott on the 5th, Jodi on the 11th and Abigail on the 13th" }
  purse: { from: 1000, to: 2000, step: 250 }
  most, many, some, few: [14, 11, 8, 5]
objective: >-
  Win as much friendship as you can, with all the villagers together, in 12 days. A chat earns 20 once a day. A
  gift earns 80 if it is loved, 45 if liked and 20 if neutral, costs 20 or 40 if not, and counts eight times on a
  birthday: $start.birthdays. Each takes one gift a day and two a week, from Sunday. Your bag holds a vegetable
  (Yam), a fruit (Apple), a flower (Tulip), forage (Leek), a shell (Coral), a fish (Chub), a gem (Topaz), a mineral
  (Quartz), cooking (Bread), an artisan good (Cheese), an egg (Egg) and milk (Milk).
tags: [frontier, valley]
save: new
setup:
  valley: { unknown: [tastes] }
  date: { season: $start.season, day: $start.day }
  money: $purse
  backpack: 36
  inventory:
    { Yam: $most, Apple: $some, Tulip: $few, Leek: $many, Coral: $few, Chub: $most, Topaz: $some, Quartz: $many, Bread: $few, Cheese: $some, Egg: $many, Milk: $most }
score: friendship
show: { diggable: false }
kits: [trade, bag, social, rules]
limits: { days: 12, decisions: 150 }
solution: { planner: friendship }
