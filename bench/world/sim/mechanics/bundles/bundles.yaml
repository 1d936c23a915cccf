# The standard bundles, all confirmed against a save of 1.6.15. `id` is the game's number, by which a save
# records progress. A need is an item, or [item, count, least quality]. `takes` is how many of the needs
# fill the bundle, where that is not all of them.
bundles:
  - { id: 0, room: Pantry, name: Spring Crops, needs: [Parsnip, Green Bean, Cauliflower, Potato], reward: [Speed-Gro, 20] }
  - { id: 1, room: Pantry, name: Summer Crops, needs: [Tomato, Hot Pepper, Blueberry, Melon], reward: [Quality Sprinkler, 1] }
  - { id: 2, room: Pantry, name: Fall Crops, needs: [Corn, Eggplant, Pumpkin, Yam], reward: [Bee House, 1] }
  - { id: 3, room: Pantry, name: Quality Crops, needs: [[Parsnip, 5, 2], [Melon, 5, 2], [Pumpkin, 5, 2], [Corn, 5, 2]], takes: 3, reward: [Preserves Jar, 1] }
  - { id: 4, room: Pantry, name: Animal, needs: [Large Milk, Large Brown Egg, Large Egg, L. Goat Milk, Wool, Duck Egg], takes: 5, reward: [Cheese Press, 1] }
  - { id: 5, room: Pantry, name: Artisan, needs: [Truffle Oil, Cloth, Goat Cheese, Cheese, Honey, Jelly, Apple, Apricot, Orange, Peach, Pomegranate, Cherry], takes: 6, reward: [Keg, 1] }
  - { id: 13, room: Crafts Room, name: Spring Foraging, needs: [Wild Horseradish, Daffodil, Leek, Dandelion], reward: [Spring Seeds, 30] }
  - { id: 14, room: Crafts Room, name: Summer Foraging, needs: [Spice Berry, Grape, Sweet Pea], reward: [Summer Seeds, 30] }
  - { id: 15, room: Crafts Room, name: Fall Foraging, needs: [Common Mushroom, Wild Plum, Hazelnut, Blackberry], reward: [Fall Seeds, 30] }
  - { id: 16, room: Crafts Room, name: Winter Foraging, needs: [Winter Root, Crystal Fruit, Snow Yam, Crocus], reward: [Winter Seeds, 30] }
  - { id: 17, room: Crafts Room, name: Construction, needs: [[Wood, 99], [Wood, 99], [Stone, 99], [Hardwood, 10]], reward: [Charcoal Kiln, 1] }
  - { id: 19, room: Crafts Room, name: Exotic Foraging, needs: [Coconut, Cactus Fruit, Cave Carrot, Red Mushroom, Purple Mushroom, Maple Syrup, Oak Resin, Pine Tar, Morel], takes: 5, reward: [Autumn's Bounty, 5] }
  - { id: 6, room: Fish Tank, name: River Fish, needs: [Sunfish, Catfish, Shad, Tiger Trout], reward: [Deluxe Bait, 30] }
  - { id: 7, room: Fish Tank, name: Lake Fish, needs: [Largemouth Bass, Carp, Bullhead, Sturgeon], reward: [Dressed Spinner, 1] }
  - { id: 8, room: Fish Tank, name: Ocean Fish, needs: [Sardine, Tuna, Red Snapper, Tilapia], reward: ["Warp Totem: Beach", 5] }
  - { id: 9, room: Fish Tank, name: Night Fishing, needs: [Walleye, Bream, Eel], reward: [Glow Ring, 1] }
  - { id: 10, room: Fish Tank, name: Specialty Fish, needs: [Pufferfish, Ghostfish, Sandfish, Woodskip], reward: [Dish O' The Sea, 5] }
  - { id: 11, room: Fish Tank, name: Crab Pot, needs: [Lobster, Crayfish, Crab, Cockle, Mussel, Shrimp, Snail, Periwinkle, Oyster, Clam], takes: 5, reward: [Crab Pot, 3] }
  - { id: 20, room: Boiler Room, name: Blacksmith's, needs: [Copper Bar, Iron Bar, Gold Bar], reward: [Furnace, 1] }
  - { id: 21, room: Boiler Room, name: Geologist's, needs: [Quartz, Earth Crystal, Frozen Tear, Fire Quartz], reward: [Omni Geode, 5] }
  - { id: 22, room: Boiler Room, name: Adventurer's, needs: [[Slime, 99], [Bat Wing, 10], Solar Essence, Void Essence], takes: 2, reward: [Small Magnet Ring, 1] }
  - { id: 23, room: Vault, name: 2500g, gold: 2500, reward: [Chocolate Cake, 3] }
  - { id: 24, room: Vault, name: 5000g, gold: 5000, reward: [Quality Fertilizer, 30] }
  - { id: 25, room: Vault, name: 10000g, gold: 10000, reward: [Lightning Rod, 1] }
  - { id: 26, room: Vault, name: 25000g, gold: 25000, reward: [Crystalarium, 1] }
  - { id: 31, room: Bulletin Board, name: Chef's, needs: [Maple Syrup, Fiddlehead Fern, Truffle, Poppy, Maki Roll, Fried Egg], reward: [Pink Cake, 3] }
  - { id: 32, room: Bulletin Board, name: Field Research, needs: [Purple Mushroom, Nautilus Shell, Chub, Frozen Geode], reward: [Recycling Machine, 1] }
  - { id: 33, room: Bulletin Board, name: Enchanter's, needs: [Oak Resin, Wine, Rabbit's Foot, Pomegranate], reward: [Gold Bar, 5] }
  - { id: 34, room: Bulletin Board, name: Dye, needs: [Red Mushroom, Sea Urchin, Sunflower, Duck Feather, Aquamarine, Red Cabbage], reward: [Seed Maker, 1] }
  - { id: 35, room: Bulletin Board, name: Fodder, needs: [[Wheat, 10], [Hay, 10], [Apple, 3]], reward: [Heater, 1] }
# Where the game gives two items one name, the name by which a bundle tells the second from the first.
aliases: { Large Brown Egg: (O)182 }
# A room's scroll appears once `after` bundles are done, which is confirmed. The tiles are approximate.
rooms:
  Crafts Room: { after: 0, scroll: [CommunityCenter, 14, 23] }
  Pantry: { after: 1, scroll: [CommunityCenter, 14, 5] }
  Fish Tank: { after: 1, scroll: [CommunityCenter, 40, 10] }
  Boiler Room: { after: 2, scroll: [CommunityCenter, 63, 14] }
  Bulletin Board: { after: 3, scroll: [CommunityCenter, 46, 11] }
  Vault: { after: 4, scroll: [CommunityCenter, 55, 6] }
# The door is unlocked on entering Town from BusStop on a dry day, from this day on and in these hours. Confirmed.
opens: { day: 5, hours: [800, 1300] }
# The Bulletin Board's reward, for each villager whom the farmer knows and cannot date. Confirmed.
boardPoints: 500
