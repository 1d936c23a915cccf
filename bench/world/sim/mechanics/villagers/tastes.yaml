# A taste lists categories (lower case) and items. An item counts before its category, and a villager's own taste
# before the shared one. Anything else is neutral. The lists are confirmed: together they give the reaction that the
# wiki for 1.6 has for each villager and item. An item that the wiki has no reactions for goes by its category.
shared:
  love: [Golden Pumpkin, Magic Rock Candy, Pearl, Prismatic Shard, Rabbit's Foot]
  like: [artisan, cooking, flower, gem, vegetable, Apple, Apricot, Cherry, Coffee, Diamond, Maple Syrup, Orange,
    Peach, Pomegranate, Rainbow Shell, Treasure Chest]
  neutral: [Bread, Fried Egg, Hops, Roe, Squid Ink, Tea Leaves, Wheat]
  dislike: [artifact, crafted, decor, fertilizer, fish, metal, mineral, resource, seed, syrup, tackle, Cave Carrot,
    Driftwood, Field Snack, Frozen Geode, Geode, Magma Geode, Oil, Omni Geode, Quartz, Rice, Salmonberry,
    Solar Essence, Spring Onion, Unmilled Rice, Vinegar, Void Egg, Void Essence, Wheat Flour, Wild Horseradish]
  hate: [bait, loot, trash, Bug Steak, Carp, Cave Jelly, Cookout Kit, Copper Ore, Crab Pot, Drum Block,
    Energy Tonic, Explosive Ammo, Flute Block, Grass Starter, Green Algae, Hay, Iron Ore, Muscle Remedy,
    Oil of Garlic, Poppy, Rain Totem, Red Mushroom, River Jelly, Sap, Sea Jelly, Sea Urchin, Seafoam Pudding,
    Seaweed, Snail, Strange Bun, Sugar, Tent Kit, Torch, Void Mayonnaise, 'Warp Totem: Beach', 'Warp Totem: Farm',
    'Warp Totem: Mountains', White Algae]
villagers:
  Abigail:
    love: [Amethyst, Blackberry Cobbler, Chocolate Cake, Pufferfish, Pumpkin, Spicy Eel]
    like: [Ancient Sword, Bone Flute, Quartz]
    dislike: [egg, fruit, vegetable, Sugar]
    hate: [Clay, Holly]
  Alex:
    love: [Complete Breakfast, Salmon Dinner]
    like: [egg, Dinosaur Egg, Field Snack]
    hate: [Holly, Quartz]
  Caroline:
    love: [Fish Taco, Green Tea, Summer Spangle]
    like: [Daffodil, Tea Leaves, Wild Horseradish]
    dislike: [forage, Amaranth, Duck Mayonnaise, Mayonnaise]
    hate: [Quartz, Salmonberry]
  Clint:
    love: [gem, Artichoke Dip, Fiddlehead Risotto, Gold Bar, Iridium Bar, Omni Geode]
    like: [Copper Bar, Earth Crystal, Fire Quartz, Frozen Tear, Iron Bar]
    neutral: [metal]
    dislike: [flower, Bone Fragment]
    hate: [Holly]
  Demetrius:
    love: [Bean Hotpot, Ice Cream, Rice Pudding, Strawberry]
    like: [egg, fruit, Dinosaur Egg, Purple Mushroom, Salmonberry]
    neutral: [fish, Wild Horseradish]
    hate: [Holly]
  Elliott:
    love: [Crab Cakes, Duck Feather, Lobster, Pomegranate, Squid Ink, Tom Kha Soup]
    like: [fruit, Octopus, Squid]
    neutral: [fish, Rainbow Shell, Sea Urchin]
    dislike: [forage, milk, Pizza]
    hate: [Amaranth, Quartz, Salmonberry, Sea Cucumber, Super Cucumber]
  Emily:
    love: [gem, Cloth, Survival Burger, Wool]
    like: [Daffodil, Earth Crystal, Fire Quartz, Frozen Tear, Quartz]
    neutral: [Wild Horseradish]
    dislike: [Fried Eel, Ice Cream, Rice Pudding, Spicy Eel]
    hate: [Fish Taco, Holly, Maki Roll, Salmon Dinner, Sashimi]
  Evelyn:
    love: [Beet, Chocolate Cake, Diamond, Fairy Rose, Stuffing, Tulip]
    like: [milk, shell, Broken Glasses, Clam, Cockle, Daffodil, Mussel, Oyster, Sea Urchin]
    hate: [fish, Clay, Fried Eel, Garlic, Holly, Maki Roll, Salmonberry, Sashimi, Spice Berry, Spicy Eel,
      Trout Soup]
  George:
    love: [Fried Mushroom, Leek]
    like: [Daffodil]
    dislike: [flower]
    hate: [Clay, Dandelion, Holly, Quartz]
  Gus:
    love: [Diamond, Escargot, Fish Taco, Orange]
    like: [Daffodil, Truffle]
    hate: [Coleslaw, Holly, Quartz]
  Haley:
    love: [Coconut, Fruit Salad, Pink Cake, Sunflower]
    like: [Daffodil]
    dislike: [egg, forage, fruit, milk, vegetable]
    hate: [fish, Clay, Prismatic Shard, Wild Horseradish]
  Harvey:
    love: [Coffee, Pickles, Super Meal, Truffle Oil, Wine]
    like: [forage, fruit, Duck Egg, Duck Feather, Goat Milk, L. Goat Milk, Quartz, Spring Onion, Wild Horseradish]
    dislike: [Blueberry Tart, Bread, Cheese, Chocolate Cake, Cookie, Cranberry Sauce, Fried Mushroom, Glazed Yams,
      Goat Cheese, Hashbrowns, Ice Cream, Pancakes, Pink Cake, Pizza, Rhubarb Pie, Rice Pudding]
    hate: [shell, Rainbow Shell, Salmonberry, Spice Berry]
  Jas:
    love: [Ancient Doll, Fairy Rose, Pink Cake, Plum Pudding, Strange Doll]
    like: [milk, Coconut, Daffodil, Honey, Jelly]
    dislike: [egg, forage, fruit, vegetable]
    hate: [artisan, Clay, Coffee, Triple Shot Espresso, Wild Horseradish]
  Jodi:
    love: [Chocolate Cake, Crispy Bass, Diamond, Eggplant Parmesan, Fried Eel, Pancakes, Rhubarb Pie,
      Vegetable Medley]
    like: [egg, fruit, milk, Salmonberry]
    dislike: [forage, Garlic]
    hate: [Daffodil, Dandelion, Spice Berry]
  Kent:
    love: [Fiddlehead Risotto, Roasted Hazelnuts]
    like: [egg, fruit, Daffodil, Salmonberry]
    neutral: [Wild Horseradish]
    dislike: [Snow Yam]
    hate: [milk, Algae Soup, Holly, Sashimi, Tortilla]
  Leah:
    love: [Goat Cheese, Poppyseed Muffin, Salad, Stir Fry, Truffle, Vegetable Medley, Wine]
    like: [egg, forage, fruit, milk, Driftwood, Earth Crystal, Salmonberry, Spring Onion, Wild Horseradish]
    dislike: [gem, Carp Surprise, Cookie, Fried Egg, Ice Cream, Pink Cake, Rice Pudding, Seaweed, Survival Burger,
      Tortilla]
    hate: [Bread, Hashbrowns, Pancakes, Pizza, Void Egg]
  Lewis:
    love: [Autumn's Bounty, Glazed Yams, Green Tea, Hot Pepper, Vegetable Medley]
    like: [Blueberry, Cactus Fruit, Coconut]
    dislike: [milk]
    hate: [Holly, Quartz]
  Linus:
    love: [Blueberry Tart, Cactus Fruit, Coconut, Dish O' The Sea, Yam]
    like: [egg, forage, fruit, milk, Salmonberry, Spring Onion, Wild Horseradish]
    neutral: [fish, Carp, Wild Bait]
    dislike: [gem, Treasure Chest]
  Marnie:
    love: [Diamond, Farmer's Lunch, Pink Cake, Pumpkin Pie]
    like: [egg, milk, Quartz]
    dislike: [Seaweed]
    hate: [Clay, Holly]
  Maru:
    love: [Battery Pack, Cauliflower, Cheese Cauliflower, Diamond, Dwarf Gadget, Gold Bar, Iridium Bar,
      Miner's Treat, Pepper Poppers, Rhubarb Pie, Strawberry]
    like: [Chanterelle, Copper Bar, Iron Bar, Morel, Oak Resin, Pine Tar, Purple Mushroom, Quartz]
    neutral: [Wild Horseradish]
    dislike: [Blackberry, Common Mushroom, Crystal Fruit, Maple Syrup]
    hate: [Holly, Honey, Pickles, Snow Yam, Truffle]
  Pam:
    love: [Beer, Cactus Fruit, Glazed Yams, Mead, Pale Ale, Parsnip, Parsnip Soup]
    like: [fruit, milk, Daffodil, Salmonberry]
    neutral: [fish, Joja Cola]
    dislike: [egg]
    hate: [Holly, Octopus, Squid]
  Penny:
    love: [Diamond, Emerald, Melon, Poppy, Poppyseed Muffin, Red Plate, Roots Platter, Sandfish, Tom Kha Soup]
    like: [artifact, milk, Dandelion, Leek]
    neutral: [Wild Horseradish]
    dislike: [animal, Algae Soup, Pale Broth, Purple Mushroom, Red Mushroom]
    hate: [Beer, Grape, Holly, Hops, Mead, Pale Ale, Rabbit's Foot, Wine]
  Pierre:
    love: [Fried Calamari]
    like: [egg, milk, Daffodil, Dandelion]
    dislike: [forage, gem]
    hate: [fish, Corn, Garlic, Parsnip Soup, Tortilla]
  Robin:
    love: [Goat Cheese, Peach, Spaghetti]
    like: [fruit, milk, Hardwood, Quartz, Salmonberry]
    hate: [Holly]
  Sam:
    love: [Cactus Fruit, Maple Bar, Pizza, Tigerseye]
    like: [egg, Joja Cola]
    dislike: [forage, vegetable, Seaweed]
    hate: [metal, Duck Mayonnaise, Mayonnaise, Pickles]
  Sebastian:
    love: [Frozen Tear, Obsidian, Pumpkin Soup, Sashimi, Void Egg]
    like: [Flounder, Green Tea, Quartz]
    neutral: [fish]
    dislike: [flower, forage]
    hate: [artisan, egg, Clay, Complete Breakfast, Farmer's Lunch, Omelet]
  Shane:
    love: [Beer, Hot Pepper, Pepper Poppers, Pizza]
    like: [egg, fruit, Salmonberry]
    neutral: [Strange Bun]
    dislike: [forage, Seaweed]
    hate: [Pickles, Quartz]
  Vincent:
    love: [Cranberry Candy, Grape, Pink Cake, Snail]
    like: [milk, Coconut, Daffodil, Honey, Jelly]
    dislike: [egg, forage, fruit, vegetable]
    hate: [artisan, Clay, Coffee, Triple Shot Espresso, Wild Horseradish]
  Willy:
    love: [Catfish, Diamond, Gold Bar, Iridium Bar, Mead, Octopus, Pumpkin, Sea Cucumber, Sturgeon]
    like: [Baked Fish, Carp Surprise, Chowder, Crab Cakes, Crispy Bass, Escargot, Fish Stew, Fish Taco,
      Fried Calamari, Fried Eel, Lingcod, Lobster Bisque, Quartz, Salmon Dinner, Seafoam Pudding, Tiger Trout,
      Trout Soup]
    neutral: [fish, Dish O' The Sea, Maki Roll, Sashimi]
    dislike: [cooking, forage]
  Wizard:
    love: [Purple Mushroom, Solar Essence, Super Cucumber, Void Essence]
    like: [mineral, Iridium Bar, Quartz]
    dislike: [egg, forage, milk, Slime]
