version: 2
vary:
  purse: { from: 3500, to: 4500, step: 250 }
  day: [2, 3, 4, 5]
  fishing: [2, 3, 4]
objective: >-
  Get as deep into the mines as you can in 6 days. The lift goes to floor 40, and to every fifth floor that you
  reach; other floors are lost overnight. From floor 40 a stone takes 3 blows of your pickaxe, and from floor 80 it
  takes 4. Each tier of pickaxe strikes one harder. Clint upgrades tools, the Adventurer's Guild sells weapons, the
  Saloon sells food, and fish can be eaten.
tags: [frontier]
save: new
setup:
  date: { season: fall, day: $day }
  money: $purse
  backpack: 36
  lowestFloor: 40
  levels: { mining: 2, combat: 2, fishing: $fishing }
  inventory: { Steel Smallsword: 1, Bamboo Pole: 1, Copper Bar: 5 }
score: lowestFloor
show: { recipes: [Staircase, Cherry Bomb], diggable: false }
kits: [trade, bag, crafting, mining, delving, fishing, rules]
limits: { days: 6, decisions: 100 }
solution: { planner: depth }
