version: 2
vary:
  purse: { from: 4500, to: 5500, step: 500 }
  fishing: [4, 5, 6]
  shellfish: [Lobster, Shrimp, Snail]
  lake: [Sturgeon, Bullhead, Largemouth Bass]
  sea: [Tuna, Tilapia, Sardine]
  crop: [Tomato, Blueberry, Hot Pepper]
objective: >-
  Fill the Community Center's bundles as far as you can by the night of fall 14. Each need that you meet earns 1
  point, each bundle that you finish earns 3 more, the vault's too, and each room that you finish earns 15 more.
  All six rooms can be finished, which is the most that can be scored, but calls are short, so choose.
  Sprinklers water the beds on your farm, which also has fruit trees and machines. The lift in the mines goes to
  floor 90.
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
    Exotic Foraging: [Maple Syrup, Pine Tar]
    Specialty Fish: [Sandfish, Woodskip]
    Chef's: [Maple Syrup, Fiddlehead Fern, Truffle, Maki Roll, Fried Egg]
    Field Research: [Purple Mushroom, Nautilus Shell]
    Enchanter's: [Rabbit's Foot]
    Dye: [Sea Urchin, Duck Feather, Aquamarine, Red Cabbage]
  clear: [{ from: [55, 17], to: [76, 29] }]
  soil: [{ from: [58, 20], to: [72, 24], watered: true }]
  objects:
    - { from: [60, 22], item: Iridium Sprinkler }
    - { from: [65, 22], item: Iridium Sprinkler }
    - { from: [70, 22], item: Iridium Sprinkler }
    - { from: [65, 25], item: Scarecrow }
  fruitTrees:
    - { from: [60, 28], fruit: Orange }
    - { from: [63, 28], fruit: Peach }
    - { from: [66, 28], fruit: Apple }
    - { from: [69, 28], fruit: Pomegranate }
  machines:
    - { from: [68, 18], to: [70, 18], machine: Furnace }
    - { from: [60, 18], machine: Keg }
    - { from: [61, 18], machine: Preserves Jar }
    - { from: [56, 18], machine: Tapper, making: Oak Resin }
    - { from: [56, 22], machine: Bee House }
score: start.missing - missing + 3 * bundlesDone + 15 * roomsDone
show: { diggable: false }
kits: [trade, bag, bundles, fishing, mining, delving, machines, rules]
limits: { days: 28, decisions: 120 }
solution:
  planner: bundles
  from: { points for a call: 1.8, gold by the way: 450 }
  with: { bonus: 3, room: 15 }
