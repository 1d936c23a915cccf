# A recipe makes one of the item that it is named for, unless `makes` or `count` says otherwise. `unlock` is `start`,
# a skill's level, or absent if it is learnt in another way. `lesson` is the villager whose heart event teaches it, and at
# how many hearts. A view that is cut short lists the first rows.

# Ingredients that any of several items can be, by the game's label: categories and items.
anyOf:
  Fish (Any): [fish]
  Egg (Any): [egg]
  Milk (Any): [milk]
  Wild Seeds (Any): [Spring Seeds, Summer Seeds, Fall Seeds, Winter Seeds]

recipes:
  - { name: Chest, needs: { Wood: 50 }, unlock: start, status: confirmed }
  - { name: Torch, needs: { Wood: 1, Sap: 2 }, unlock: start, status: confirmed }
  - { name: Wood Path, needs: { Wood: 1 }, unlock: start, status: confirmed }
  - { name: Wood Fence, needs: { Wood: 2 }, unlock: start, status: confirmed }
  - { name: Campfire, needs: { Stone: 10, Wood: 10, Fiber: 10 }, unlock: start, status: confirmed }
  - { name: Scarecrow, needs: { Wood: 50, Coal: 1, Fiber: 20 }, unlock: [farming, 1], status: confirmed }
  - { name: Basic Fertilizer, needs: { Sap: 2 }, unlock: [farming, 1], status: confirmed }
  - { name: Sprinkler, needs: { Copper Bar: 1, Iron Bar: 1 }, unlock: [farming, 2], status: confirmed }
  - name: Quality Sprinkler
    needs: { Iron Bar: 1, Gold Bar: 1, Refined Quartz: 1 }
    unlock: [farming, 6]
    status: confirmed
  - name: Iridium Sprinkler
    needs: { Gold Bar: 1, Iridium Bar: 1, Battery Pack: 1 }
    unlock: [farming, 9]
    status: confirmed
  - { name: Field Snack, needs: { Acorn: 1, Maple Seed: 1, Pine Cone: 1 }, unlock: [foraging, 1], status: confirmed }
  - { name: Furnace, needs: { Copper Ore: 20, Stone: 25 }, status: confirmed }
  - { name: Gate, needs: { Wood: 10 }, unlock: start, status: confirmed }
  - { name: Wood Sign, needs: { Wood: 25 }, unlock: start, status: confirmed }
  - { name: Stone Sign, needs: { Stone: 25 }, unlock: start, status: confirmed }
  - { name: Text Sign, needs: { Wood: 25 }, unlock: start, status: confirmed }
  - { name: Gravel Path, needs: { Stone: 1 }, unlock: start, status: confirmed }
  - { name: Cobblestone Path, needs: { Stone: 1 }, unlock: start, status: confirmed }
  - { name: Sturdy Ring, needs: { Copper Bar: 2, Bug Meat: 25, Slime: 25 }, unlock: [combat, 1], status: confirmed }
  - { name: Bug Steak, needs: { Bug Meat: 10 }, unlock: [combat, 1], status: confirmed }
  - { name: Life Elixir, needs: { Red Mushroom: 1, Purple Mushroom: 1, Morel: 1, Chanterelle: 1 }, unlock: [combat, 2], status: confirmed }
  - { name: Warrior Ring, needs: { Iron Bar: 10, Coal: 25, Frozen Tear: 10 }, unlock: [combat, 4], status: confirmed }
  - { name: Slime Egg-Press, needs: { Coal: 25, Fire Quartz: 1, Battery Pack: 1 }, unlock: [combat, 6], status: confirmed }
  - { name: Oil Of Garlic, makes: Oil of Garlic, needs: { Garlic: 10, Oil: 1 }, unlock: [combat, 6], status: confirmed }
  - { name: Ring of Yoba, needs: { Gold Bar: 5, Iron Bar: 5, Diamond: 1 }, unlock: [combat, 7], status: confirmed }
  - { name: Thorns Ring, needs: { Bone Fragment: 50, Stone: 50, Gold Bar: 1 }, unlock: [combat, 7], status: confirmed }
  - { name: Slime Incubator, needs: { Iridium Bar: 2, Slime: 100 }, unlock: [combat, 8], status: confirmed }
  - { name: Explosive Ammo, count: 5, needs: { Iron Bar: 1, Coal: 2 }, unlock: [combat, 8], status: confirmed }
  - { name: Iridium Band, needs: { Iridium Bar: 5, Solar Essence: 50, Void Essence: 50 }, unlock: [combat, 9], status: confirmed }
  - { name: Stone Fence, needs: { Stone: 2 }, unlock: [farming, 2], status: confirmed }
  - { name: Mayonnaise Machine, needs: { Wood: 15, Stone: 15, Earth Crystal: 1, Copper Bar: 1 }, unlock: [farming, 2], status: confirmed }
  - { name: Bee House, needs: { Wood: 40, Coal: 8, Iron Bar: 1, Maple Syrup: 1 }, unlock: [farming, 3], status: confirmed }
  - { name: Speed-Gro, count: 5, needs: { Pine Tar: 1, Moss: 5 }, unlock: [farming, 3], status: confirmed }
  - { name: Iron Fence, count: 10, needs: { Iron Bar: 1 }, unlock: [farming, 4], status: confirmed }
  - { name: Preserves Jar, needs: { Wood: 50, Stone: 40, Coal: 8 }, unlock: [farming, 4], status: confirmed }
  - { name: Basic Retaining Soil, needs: { Stone: 2 }, unlock: [farming, 4], status: confirmed }
  - { name: Hardwood Fence, needs: { Hardwood: 1 }, unlock: [farming, 6], status: confirmed }
  - { name: Cheese Press, needs: { Wood: 45, Stone: 45, Hardwood: 10, Copper Bar: 1 }, unlock: [farming, 6], status: confirmed }
  - { name: Loom, needs: { Wood: 60, Fiber: 30, Pine Tar: 1 }, unlock: [farming, 7], status: confirmed }
  - { name: Quality Retaining Soil, count: 2, needs: { Stone: 3, Clay: 1 }, unlock: [farming, 7], status: confirmed }
  - { name: Keg, needs: { Wood: 30, Copper Bar: 1, Iron Bar: 1, Oak Resin: 1 }, unlock: [farming, 8], status: confirmed }
  - { name: Oil Maker, needs: { Slime: 50, Hardwood: 20, Gold Bar: 1 }, unlock: [farming, 8], status: confirmed }
  - { name: Deluxe Speed-Gro, count: 5, needs: { Oak Resin: 1, Bone Fragment: 5 }, unlock: [farming, 8], status: confirmed }
  - { name: Seed Maker, needs: { Wood: 25, Coal: 10, Gold Bar: 1 }, unlock: [farming, 9], status: confirmed }
  - { name: Quality Fertilizer, count: 2, needs: { Sap: 4, Fish (Any): 1 }, unlock: [farming, 9], status: confirmed }
  - { name: Bait, count: 5, needs: { Bug Meat: 1 }, unlock: [fishing, 2], status: confirmed }
  - { name: Crab Pot, needs: { Wood: 40, Iron Bar: 3 }, unlock: [fishing, 3], status: confirmed,
      cheaper: { for: Trapper, needs: { Wood: 25, Copper Bar: 2 } } }
  - { name: Recycling Machine, needs: { Wood: 25, Stone: 25, Iron Bar: 1 }, unlock: [fishing, 4], status: confirmed }
  - { name: Worm Bin, needs: { Hardwood: 15, Gold Bar: 1, Iron Bar: 1, Fiber: 50 }, unlock: [fishing, 4], status: confirmed }
  - { name: Deluxe Bait, count: 5, needs: { Bait: 5, Moss: 2 }, unlock: [fishing, 4], status: confirmed }
  - { name: Bait Maker, needs: { Iron Bar: 3, Coral: 3, Sea Urchin: 1 }, unlock: [fishing, 6], status: confirmed }
  - { name: Spinner, needs: { Iron Bar: 2 }, unlock: [fishing, 6], status: confirmed }
  - { name: Trap Bobber, needs: { Copper Bar: 1, Sap: 10 }, unlock: [fishing, 6], status: confirmed }
  - { name: Sonar Bobber, needs: { Iron Bar: 1, Refined Quartz: 2 }, unlock: [fishing, 6], status: confirmed }
  - { name: Cork Bobber, needs: { Wood: 10, Hardwood: 5, Slime: 10 }, unlock: [fishing, 7], status: confirmed }
  - { name: Treasure Hunter, needs: { Gold Bar: 2 }, unlock: [fishing, 7], status: confirmed }
  - { name: Deluxe Worm Bin, needs: { Worm Bin: 1, Moss: 30 }, unlock: [fishing, 8], status: confirmed }
  - { name: Dressed Spinner, needs: { Iron Bar: 2, Cloth: 1 }, unlock: [fishing, 8], status: confirmed }
  - { name: Barbed Hook, needs: { Copper Bar: 1, Iron Bar: 1, Gold Bar: 1 }, unlock: [fishing, 8], status: confirmed }
  - { name: Magnet, count: 3, needs: { Iron Bar: 1 }, unlock: [fishing, 9], status: confirmed }
  - { name: Wild Seeds (Sp), makes: Spring Seeds, count: 10, needs: { Wild Horseradish: 1, Daffodil: 1, Leek: 1, Dandelion: 1 }, unlock: [foraging, 1], status: confirmed }
  - { name: Charcoal Kiln, needs: { Wood: 20, Copper Bar: 2 }, unlock: [foraging, 2], status: confirmed }
  - { name: Cookout Kit, needs: { Wood: 15, Fiber: 10, Coal: 3 }, unlock: [foraging, 3], status: confirmed }
  - { name: Tapper, needs: { Wood: 40, Copper Bar: 2 }, unlock: [foraging, 4], status: confirmed }
  - { name: Mushroom Log, needs: { Hardwood: 10, Moss: 10 }, unlock: [foraging, 4], status: confirmed }
  - { name: Wild Seeds (Su), makes: Summer Seeds, count: 10, needs: { Spice Berry: 1, Grape: 1, Sweet Pea: 1 }, unlock: [foraging, 4], status: confirmed }
  - { name: Lightning Rod, needs: { Iron Bar: 1, Refined Quartz: 1, Bat Wing: 5 }, unlock: [foraging, 6], status: confirmed }
  - { name: Wild Seeds (Fa), makes: Fall Seeds, count: 10, needs: { Common Mushroom: 1, Wild Plum: 1, Hazelnut: 1, Blackberry: 1 }, unlock: [foraging, 6], status: confirmed }
  - { name: "Warp Totem: Beach", needs: { Hardwood: 1, Coral: 2, Fiber: 10 }, unlock: [foraging, 6], status: confirmed }
  - { name: Tree Fertilizer, needs: { Fiber: 5, Stone: 5 }, unlock: [foraging, 7], status: confirmed }
  - { name: Wild Seeds (Wi), makes: Winter Seeds, count: 10, needs: { Winter Root: 1, Crystal Fruit: 1, Snow Yam: 1, Crocus: 1 }, unlock: [foraging, 7], status: confirmed }
  - { name: "Warp Totem: Mountains", needs: { Hardwood: 1, Iron Bar: 1, Stone: 25 }, unlock: [foraging, 7], status: confirmed }
  - { name: "Warp Totem: Farm", needs: { Hardwood: 1, Honey: 1, Fiber: 20 }, unlock: [foraging, 8], status: confirmed }
  - { name: Tent Kit, needs: { Hardwood: 10, Fiber: 25, Cloth: 1 }, unlock: [foraging, 8], status: confirmed }
  - { name: Rain Totem, needs: { Hardwood: 1, Truffle Oil: 1, Pine Tar: 5 }, unlock: [foraging, 9], status: confirmed }
  - { name: Cherry Bomb, needs: { Copper Ore: 4, Coal: 1 }, unlock: [mining, 1], status: confirmed }
  - { name: Staircase, needs: { Stone: 99 }, unlock: [mining, 2], status: confirmed }
  - { name: Transmute (Fe), makes: Iron Bar, needs: { Copper Bar: 3 }, unlock: [mining, 4], status: confirmed }
  - { name: Glowstone Ring, needs: { Solar Essence: 5, Iron Bar: 5 }, unlock: [mining, 4], status: confirmed }
  - { name: Bomb, needs: { Iron Ore: 4, Coal: 1 }, unlock: [mining, 6], status: confirmed }
  - { name: Transmute (Au), makes: Gold Bar, needs: { Iron Bar: 2 }, unlock: [mining, 7], status: confirmed }
  - { name: Mega Bomb, needs: { Gold Ore: 4, Solar Essence: 1, Void Essence: 1 }, unlock: [mining, 8], status: confirmed }
  - { name: Crystalarium, needs: { Stone: 99, Gold Bar: 5, Iridium Bar: 2, Battery Pack: 1 }, unlock: [mining, 9], status: confirmed }
  - { name: Grass Starter, needs: { Fiber: 10 }, status: confirmed }
  - { name: Big Chest, needs: { Wood: 120, Copper Bar: 2 }, status: confirmed }
  - { name: Stone Chest, needs: { Stone: 50 }, status: confirmed }
  - { name: Big Stone Chest, needs: { Stone: 250 }, status: confirmed }
  - { name: Dehydrator, needs: { Wood: 30, Clay: 2, Fire Quartz: 1 }, status: confirmed }
  - { name: Garden Pot, needs: { Clay: 1, Stone: 10, Refined Quartz: 1 }, status: confirmed }
  - { name: Fish Smoker, needs: { Hardwood: 10, Sea Jelly: 1, River Jelly: 1, Cave Jelly: 1 }, status: confirmed }
  - { name: Flute Block, needs: { Wood: 10, Copper Ore: 2, Fiber: 20 }, lesson: [Robin, 6], status: confirmed }
  - { name: Drum Block, needs: { Stone: 10, Copper Ore: 2, Fiber: 20 }, lesson: [Robin, 6], status: confirmed }
  - { name: Ancient Seeds, needs: { Ancient Seed: 1 }, status: confirmed }
  - { name: Fiber Seeds, count: 4, needs: { Mixed Seeds: 1, Sap: 5, Clay: 1 }, status: confirmed }
  - { name: Tea Sapling, needs: { Wild Seeds (Any): 2, Fiber: 5, Wood: 5 }, lesson: [Caroline, 2], status: confirmed }
  - { name: Jack-O-Lantern, needs: { Pumpkin: 1, Torch: 1 }, status: confirmed }
  - { name: Wood Floor, needs: { Wood: 1 }, status: confirmed }
  - { name: Straw Floor, needs: { Wood: 1, Fiber: 1 }, status: confirmed }
  - { name: Weathered Floor, needs: { Wood: 1 }, status: confirmed }
  - { name: Rustic Plank Floor, needs: { Wood: 1 }, status: confirmed }
  - { name: Crystal Floor, count: 5, needs: { Refined Quartz: 1 }, status: confirmed }
  - { name: Stone Floor, needs: { Stone: 1 }, status: confirmed }
  - { name: Stone Walkway Floor, needs: { Stone: 1 }, status: confirmed }
  - { name: Brick Floor, count: 5, needs: { Clay: 2, Stone: 5 }, status: confirmed }
  - { name: Stepping Stone Path, needs: { Stone: 1 }, status: confirmed }
  - { name: Crystal Path, count: 5, needs: { Refined Quartz: 1 }, status: confirmed }
  - { name: Wild Bait, count: 5, needs: { Fiber: 10, Bug Meat: 5, Slime: 5 }, lesson: [Linus, 4], status: confirmed }
  - { name: Tub o' Flowers, needs: { Wood: 15, Tulip Bulb: 1, Jazz Seeds: 1, Poppy Seeds: 1, Spangle Seeds: 1 }, status: confirmed }
  - { name: Wooden Brazier, needs: { Wood: 10, Coal: 1, Fiber: 5 }, status: confirmed }
  - { name: Stone Brazier, needs: { Stone: 10, Coal: 1, Fiber: 5 }, status: confirmed }
  - { name: Gold Brazier, needs: { Gold Bar: 1, Coal: 1, Fiber: 5 }, status: confirmed }
  - { name: Stump Brazier, needs: { Hardwood: 5, Coal: 1 }, status: confirmed }
  - { name: Carved Brazier, needs: { Hardwood: 10, Coal: 1 }, status: confirmed }
  - { name: Skull Brazier, needs: { Bone Fragment: 10 }, status: confirmed }
  - { name: Barrel Brazier, needs: { Wood: 50, Solar Essence: 1, Coal: 1 }, status: confirmed }
  - { name: Marble Brazier, needs: { Marble: 1, Aquamarine: 1, Stone: 100 }, status: confirmed }
  - { name: Wood Lamp-post, needs: { Wood: 50, Battery Pack: 1 }, status: confirmed }
  - { name: Iron Lamp-post, needs: { Iron Bar: 1, Battery Pack: 1 }, status: confirmed }
  - { name: Dark Sign, needs: { Bat Wing: 5, Bone Fragment: 5 }, status: confirmed }
  - { name: Wicked Statue, needs: { Coal: 5, Stone: 25 }, status: confirmed }
  - { name: Monster Musk, needs: { Bat Wing: 30, Slime: 30 }, status: confirmed }
  - { name: Quality Bobber, needs: { Copper Bar: 1, Sap: 20, Solar Essence: 5 }, status: confirmed }
  - { name: Mini-Jukebox, needs: { Iron Bar: 2, Battery Pack: 1 }, lesson: [Gus, 5], status: confirmed }
