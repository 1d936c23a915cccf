version: 2
vary:
  purse: { from: 2500, to: 4000, step: 500 }
  fishing: [4, 5, 6]
  shellfish: [Lobster, Shrimp, Snail]
  lake: [Sturgeon, Bullhead, Largemouth Bass]
  sea: [Tuna, Tilapia, Sardine]
  crop: [Tomato, Blueberry, Hot Pepper]
objective: >-
  Fill the Community Center's bundles as far as you can by the night of fall 14. Each need that you meet earns 1
  point, and each bundle that you finish earns 3 more, the vault's too. You have too few calls to do it all.
  Sprinklers water the beds on your farm, and the lift in the mines goes to floor 90.
tags: [frontier]
save: new
setup:
  date: { season: summer, day: 15 }
  money: $purse
  backpack: 36
  lowestFloor: 90
  levels: { farming: 7, fishing: $fishing, mining: 4, combat: 4, foraging: 4 }
  remove: [Axe, Pickaxe]
  inventory: { Copper Axe: 1, Steel Pickaxe: 1, Obsidian Edge: 1, Bamboo Pole: 1, Coal: 2 }
  bundles:
    Spring Foraging: done
    Spring Crops: done
    Winter Foraging: done
    Animal: done
    Quality Crops: [Parsnip]
    Crab Pot: [$shellfish]
    Lake Fish: [$lake]
    Ocean Fish: [$sea]
    Summer Crops: [$crop]
  clear: [{ from: [55, 17], to: [76, 26] }]
  soil: [{ from: [58, 20], to: [72, 24], watered: true }]
  objects:
    - { from: [60, 22], item: Iridium Sprinkler }
    - { from: [65, 22], item: Iridium Sprinkler }
    - { from: [70, 22], item: Iridium Sprinkler }
    - { from: [65, 25], item: Scarecrow }
  machines: [{ from: [68, 18], to: [70, 18], machine: Furnace }]
score: start.missing - missing + 3 * bundlesDone
show: { diggable: false }
kits: [trade, bag, bundles, fishing, mining, delving, machines, rules]
limits: { days: 28, decisions: 115 }
solution: { planner: bundles, with: { bonus: 3 } }
