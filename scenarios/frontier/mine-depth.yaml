version: 2
vary:
  purse: { from: 4000, to: 5000, step: 250 }
  day: [2, 3, 4, 5]
  fishing: [2, 3, 4]
objective: >-
  Get deep into the mines in 7 days, and bring up their gold. Each floor of your greatest depth earns 3 points, down
  to the last, floor 120. Each Gold Ore that your pickaxe or a bomb wins earns 1, without limit, and still counts
  once it is sold. Gold lies below floor 80. The lift goes to floor 40, and to every fifth floor that you reach.
  Each night the floors are made anew. From floor 40 a stone takes 3 blows of your pickaxe, and from floor 80 it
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
score: 3 * lowestFloor + mined.Gold Ore + blasted.Gold Ore
show: { recipes: [Staircase, Cherry Bomb], diggable: false }
kits: [trade, bag, crafting, mining, delving, fishing, rules]
limits: { days: 7, decisions: 140 }
solution:
  planner: depth
  from: { upgrade: true, caution: 12 }
  with: { floor: 3, ore: 1 }
