version: 2
vary:
  start:
    - { season: spring, birthdays: "Lewis on the 7th, Vincent on the 10th, Haley on the 14th, Pam on the 18th and Shane on the 20th" }
    - { season: summer, birthdays: "Gus on the 8th, Maru on the 10th, Alex on the 13th, Sam on the 17th and Demetrius on the 19th" }
    - { season: fall, birthdays: "Elliott on the 5th, Jodi on the 11th, Abigail on the 13th, Marnie on the 18th and Robin on the 21st" }
  purse: { from: 2000, to: 3000, step: 250 }
  a, b, c, d, e, f, g:
    - { item: Yam, is: vegetable }
    - { item: Apple, is: fruit }
    - { item: Tulip, is: flower }
    - { item: Leek, is: forage }
    - { item: Coral, is: shell }
    - { item: Chub, is: fish }
    - { item: Topaz, is: gem }
    - { item: Calcite, is: mineral }
    - { item: Bread, is: cooking }
    - { item: Cheese, is: artisan }
    - { item: Egg, is: egg }
    - { item: Milk, is: milk }
objective: >-
  Win as much friendship as you can with gifts, from all the villagers together, in 19 days. A gift earns 80 if it
  is loved, 45 if liked and 20 if neutral, and costs 20 or 40 if not. Silver adds a tenth to a loved or liked one,
  and gold a quarter. It counts eight times on a birthday: $start.birthdays. Each villager takes one gift a day and
  two a week, from Sunday, and one on a birthday besides. Two in a week earn 10 more on Sunday morning. Each night,
  whoever you did not chat with loses 2, down to 0. The score takes off 30 for each gift, and takes back a chat's 20
  and the 2,800 for chatting with everyone.
  The categories in your bag are
  $a.is, $b.is, $c.is, $d.is, $e.is, $f.is and $g.is. It will not go round: the Saloon sells cooking, Pierre sells
  seeds of vegetables, fruit and flowers for your watered beds, crops can be sold, and forage is free.
tags: [frontier, valley]
save: new
setup:
  valley: { unknown: [tastes], shiftDays: 8 }
  date: { season: $start.season, day: 5 }
  money: $purse
  backpack: 36
  inventory: { $a.item: 6, $b.item: 6, $c.item: 6, $d.item: 5, $e.item: 5, $f.item: 5, $g.item: 5 }
  clear: [{ from: [57, 17], to: [72, 26] }]
  soil: [{ from: [60, 20], to: [69, 24], watered: true }]
  objects:
    - { from: [62, 22], item: Iridium Sprinkler }
    - { from: [67, 22], item: Iridium Sprinkler }
    - { from: [64, 19], item: Scarecrow }
score: friendship - 30 * gifted - 20 * talked - 2800 * questsDone.Introductions
show: { diggable: false }
kits: [trade, bag, social, rules]
limits: { days: 19, decisions: 150 }
solution:
  planner: friendship
  effort: 80
  from: { chores a day: 1.3, calls for a later seed: 0.35, calls for a later meal: 0.35 }
  with: { levy: 30 }
