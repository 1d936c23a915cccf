version: 2
vary:
  start:
    - { season: spring, day: 11, birthdays: "Haley on the 14th, Pam on the 18th and Shane on the 20th" }
    - { season: summer, day: 4, birthdays: "Jas on the 4th, Gus on the 8th, Maru on the 10th and Alex on the 13th" }
    - { season: fall, day: 4, birthdays: "Elliott on the 5th, Jodi on the 11th and Abigail on the 13th" }
  purse: { from: 2000, to: 3000, step: 250 }
  gem: [Amethyst, Emerald, Jade, Ruby, Aquamarine, Topaz, Frozen Tear]
  crop1, crop2:
    [Pumpkin, Melon, Strawberry, Hot Pepper, Cauliflower, Yam, Peach, Orange, Pomegranate, Grape, Beet, Sunflower, Fairy Rose, Poppy, Leek]
  dish1, dish2:
    [Pink Cake, Chocolate Cake, Fish Taco, Pancakes, Fried Calamari, Crab Cakes, Salmon Dinner, Sashimi, Rice Pudding, Vegetable Medley, Fried Eel, Plum Pudding, Pumpkin Pie, Blackberry Cobbler, Stuffing, Complete Breakfast]
  good: [Goat Cheese, Wool, Cloth, Duck Feather, Truffle, Purple Mushroom, Octopus, Catfish]
objective: >-
  Win as much friendship as you can, with all the villagers together, in 12 days. A chat earns 20 once a day. A
  gift earns 80 if it is loved, 45 if liked and 20 if neutral, costs 20 or 40 if not, and counts eight times on a
  birthday: $start.birthdays. Each takes one gift a day and two a week, from Sunday. Once you have chatted
  with everyone but Lewis and Robin, whom you know, each villager gains 100.
  Your bag will not go round:
  the Saloon sells food, Pierre sells seeds for your watered beds, and forage is free.
tags: [frontier]
save: new
setup:
  date: { season: $start.season, day: $start.day }
  money: $purse
  backpack: 36
  levels: { farming: 4 }
  inventory: { $gem: 2, $crop1: 2, $crop2: 1, $dish1: 2, $dish2: 1, $good: 1 }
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
