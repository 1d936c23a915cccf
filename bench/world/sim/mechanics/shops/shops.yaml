# One entry for each shop, and at most one shop on a map. Its counter and the hours of its door are in
# fixtures/maps. Prices, conditions, hours and closed days are confirmed. Each shop is approximate for the
# furniture that it leaves out, and for what its own comment names.

# The festivals that lock every door. The two that start at night, on summer 28 and fall 27, do not.
festivals: { spring: [13, 24], summer: [11], fall: [16], winter: [8, 25] }

shops:
  - status: approximate # He lacks the Bouquet, wallpaper and flooring, and does not sell back what he was sold.
    keeper: Pierre
    post: { location: SeedShop, x: 4, y: 17 }
    hours: [900, 1700]
    closedOn: [Wednesday]
    locksDoor: true
    buys: [vegetable, fruit, flower, forage, seed, fertilizer, cooking, artisan, egg, milk, animal, Sweet Gem Berry, Truffle]
    services: [backpacks]
    stock:
      - { item: Parsnip Seeds, price: 20, seasons: [spring] }
      - { item: Bean Starter, price: 60, seasons: [spring] }
      - { item: Cauliflower Seeds, price: 80, seasons: [spring] }
      - { item: Potato Seeds, price: 50, seasons: [spring] }
      - { item: Tulip Bulb, price: 20, seasons: [spring] }
      - { item: Kale Seeds, price: 70, seasons: [spring] }
      - { item: Jazz Seeds, price: 30, seasons: [spring] }
      - { item: Garlic Seeds, price: 40, seasons: [spring], fromYear: 2 }
      - { item: Rice Shoot, price: 40, seasons: [spring], fromYear: 2 }
      - { item: Melon Seeds, price: 80, seasons: [summer] }
      - { item: Tomato Seeds, price: 50, seasons: [summer] }
      - { item: Blueberry Seeds, price: 80, seasons: [summer] }
      - { item: Pepper Seeds, price: 40, seasons: [summer] }
      - { item: Wheat Seeds, price: 10, seasons: [summer, fall] }
      - { item: Radish Seeds, price: 40, seasons: [summer] }
      - { item: Poppy Seeds, price: 100, seasons: [summer] }
      - { item: Spangle Seeds, price: 50, seasons: [summer] }
      - { item: Hops Starter, price: 60, seasons: [summer] }
      - { item: Corn Seeds, price: 150, seasons: [summer, fall] }
      - { item: Sunflower Seeds, price: 200, seasons: [summer, fall] }
      - { item: Red Cabbage Seeds, price: 100, seasons: [summer], fromYear: 2 }
      - { item: Pumpkin Seeds, price: 100, seasons: [fall] }
      - { item: Eggplant Seeds, price: 20, seasons: [fall] }
      - { item: Bok Choy Seeds, price: 50, seasons: [fall] }
      - { item: Yam Seeds, price: 60, seasons: [fall] }
      - { item: Cranberry Seeds, price: 240, seasons: [fall] }
      - { item: Fairy Seeds, price: 200, seasons: [fall] }
      - { item: Amaranth Seeds, price: 70, seasons: [fall] }
      - { item: Grape Starter, price: 60, seasons: [fall] }
      - { item: Artichoke Seeds, price: 30, seasons: [fall], fromYear: 2 }
      - { item: Grass Starter, price: 100 }
      - { item: Sugar, price: 100 }
      - { item: Wheat Flour, price: 100 }
      - { item: Rice, price: 200 }
      - { item: Oil, price: 200 }
      - { item: Vinegar, price: 200 }
      - { item: Basic Fertilizer, price: 100, fromDay: 15 }
      - { item: Basic Retaining Soil, price: 100, fromDay: 15 }
      - { item: Speed-Gro, price: 100, fromDay: 15 }
      - { item: Quality Fertilizer, price: 150, fromYear: 2 }
      - { item: Quality Retaining Soil, price: 150, fromYear: 2 }
      - { item: Deluxe Speed-Gro, price: 150, fromYear: 2 }
      - { item: Cherry Sapling, price: 3400 }
      - { item: Apricot Sapling, price: 2000 }
      - { item: Orange Sapling, price: 4000 }
      - { item: Peach Sapling, price: 6000 }
      - { item: Pomegranate Sapling, price: 6000 }
      - { item: Apple Sapling, price: 4000 }
      - { item: Catalogue, price: 30000 }
      - { recipe: Grass Starter, price: 1000 }
      - { recipe: Dehydrator, price: 10000 }

  - status: approximate # He does not upgrade the trash can.
    keeper: Clint
    post: { location: Blacksmith, x: 3, y: 13 }
    hours: [900, 1600]
    away: { winter: [16] }
    buys: [mineral, gem, metal]
    services: [upgrades, geodes]
    stock:
      - { item: Copper Ore, price: 75, untilYear: 1 }
      - { item: Iron Ore, price: 150, untilYear: 1 }
      - { item: Coal, price: 150, untilYear: 1 }
      - { item: Gold Ore, price: 400, untilYear: 1 }
      - { item: Copper Ore, price: 150, fromYear: 2 }
      - { item: Iron Ore, price: 250, fromYear: 2 }
      - { item: Coal, price: 250, fromYear: 2 }
      - { item: Gold Ore, price: 750, fromYear: 2 }

  - status: approximate # She lacks the Wood Chipper.
    keeper: Robin
    post: { location: ScienceHouse, x: 8, y: 18 }
    hours: [900, 1700]
    closesAt: { Friday: 1600 }
    closedOn: [Tuesday]
    opensInRain: true
    away: { summer: [18] }
    buys: [resource]
    stock:
      - { item: Wood, price: 10, untilYear: 1 }
      - { item: Stone, price: 20, untilYear: 1 }
      - { item: Wood, price: 50, fromYear: 2 }
      - { item: Stone, price: 100, fromYear: 2 }
      - { item: Basic Window, price: 300 }
      - { item: Small Window, price: 300 }
      - { item: Calendar, price: 2000 }
      - { item: Workbench, price: 2000 }
      - { item: Telephone, price: 2000 }
      - { item: Floor TV, price: 700 }
      - { item: Budget TV, price: 750 }
      - { item: Mini-Fridge, price: 3000, kitchen: true }
      - { recipe: Big Chest, price: 5000 }
      - { recipe: Wood Floor, price: 100 }
      - { recipe: Stone Floor, price: 100 }
      - { recipe: Stepping Stone Path, price: 100 }
      - { recipe: Straw Floor, price: 200 }
      - { recipe: Rustic Plank Floor, price: 200 }
      - { recipe: Stone Walkway Floor, price: 200 }
      - { recipe: Crystal Path, price: 200 }
      - { recipe: Brick Floor, price: 500 }
      - { recipe: Wood Lamp-post, price: 500 }
      - { recipe: Iron Lamp-post, price: 1000 }
      - { recipe: Wooden Brazier, price: 250 }
      - { recipe: Stone Brazier, price: 400 }
      - { recipe: Barrel Brazier, price: 800 }
      - { recipe: Stump Brazier, price: 800 }
      - { recipe: Gold Brazier, price: 1000 }
      - { recipe: Carved Brazier, price: 2000 }
      - { recipe: Skull Brazier, price: 3000 }
      - { recipe: Marble Brazier, price: 5000 }

  - status: approximate # She lacks the Auto-Grabber, the Animal Catalogue and the Golden Egg.
    keeper: Marnie
    post: { location: AnimalShop, x: 12, y: 14 }
    hours: [900, 1600]
    closedOn: [Monday, Tuesday]
    away: { fall: [18], winter: [18] }
    buys: [animal, egg, milk]
    stock:
      - { item: Hay, price: 50 }
      - { item: Heater, price: 2000 }
      - { item: Milk Pail, price: 1000, unlessHeld: true }
      - { item: Shears, price: 1000, unlessHeld: true }
      - { item: Ornamental Hay Bale, price: 250 }
      - { item: Doghouse, price: 10000 }
      - { item: Dark Doghouse, price: 10000 }
      - { item: Cat Tree, price: 10000 }
      - { item: Dark Cat Tree, price: 10000 }
      - { item: Bird House, price: 5000 }

  - status: approximate # He lacks targeted bait and the pan, and does not sell back what he was sold.
    keeper: Willy
    post: { location: FishShop, x: 5, y: 4 }
    hours: [900, 1700]
    closedOn: [Saturday]
    opensInRain: true
    away: { spring: [9] }
    buys: [fish, bait, tackle, shell]
    stock:
      - { item: Trout Soup, price: 250 }
      - { item: Training Rod, price: 25 }
      - { item: Bamboo Pole, price: 500 }
      - { item: Fiberglass Rod, price: 1800, level: [fishing, 2] }
      - { item: Iridium Rod, price: 7500, level: [fishing, 6] }
      - { item: Bait, price: 5, level: [fishing, 2] }
      - { item: Crab Pot, price: 1500, level: [fishing, 3] }
      - { item: Deluxe Bait, price: 100, level: [fishing, 4] }
      - { item: Sonar Bobber, price: 500, level: [fishing, 6] }
      - { item: Spinner, price: 500, level: [fishing, 6] }
      - { item: Trap Bobber, price: 500, level: [fishing, 6] }
      - { item: Lead Bobber, price: 200, level: [fishing, 6] }
      - { item: Treasure Hunter, price: 750, level: [fishing, 7] }
      - { item: Cork Bobber, price: 750, level: [fishing, 7] }
      - { item: Barbed Hook, price: 1000, level: [fishing, 8] }
      - { item: Dressed Spinner, price: 1000, level: [fishing, 8] }
      - { item: Magnet, price: 1000, level: [fishing, 9] }
      - { item: Large Fish Tank, price: 2000 }
      - { recipe: Fish Smoker, price: 10000 }

  - status: approximate # He has no dish of the day, nothing that a cutscene adds, and no check-up. In the game the cola is in a machine across the room.
    keeper: Gus
    post: { location: Saloon, x: 14, y: 18 }
    hours: [1200, 2400]
    stock:
      - { item: Beer, price: 400 }
      - { item: Salad, price: 220 }
      - { item: Bread, price: 120 }
      - { item: Spaghetti, price: 240 }
      - { item: Pizza, price: 600 }
      - { item: Coffee, price: 300 }
      - { item: Joja Cola, price: 75 }
      - { recipe: Hashbrowns, price: 50 }
      - { recipe: Omelet, price: 100 }
      - { recipe: Pancakes, price: 100 }
      - { recipe: Bread, price: 100 }
      - { recipe: Tortilla, price: 100 }
      - { recipe: Pizza, price: 150 }
      - { recipe: Maki Roll, price: 300 }
      - { recipe: Triple Shot Espresso, price: 5000 }

  - status: approximate # On Tuesdays and Thursdays it is Maru who serves in the game.
    keeper: Harvey
    post: { location: Hospital, x: 6, y: 15 }
    hours: [900, 1200]
    closesAt: { Tuesday: 1400, Thursday: 1400 }
    closedOn: [Saturday]
    stock:
      - { item: Energy Tonic, price: 1000 }
      - { item: Muscle Remedy, price: 1000 }

  - status: approximate # It lacks the Auto-Petter and the day's wallpaper and flooring. The till also sells what Morris does at his kiosk in the game.
    keeper: Joja
    post: { location: JojaMart, x: 9, y: 25 }
    markup: 1.25
    services: [joja]
    stock:
      - { item: Parsnip Seeds, price: 20, seasons: [spring] }
      - { item: Bean Starter, price: 60, seasons: [spring] }
      - { item: Cauliflower Seeds, price: 80, seasons: [spring] }
      - { item: Potato Seeds, price: 50, seasons: [spring] }
      - { item: Tulip Bulb, price: 20, seasons: [spring] }
      - { item: Jazz Seeds, price: 30, seasons: [spring] }
      - { item: Kale Seeds, price: 70, seasons: [spring] }
      - { item: Tomato Seeds, price: 50, seasons: [summer] }
      - { item: Pepper Seeds, price: 40, seasons: [summer] }
      - { item: Wheat Seeds, price: 10, seasons: [summer, fall] }
      - { item: Radish Seeds, price: 40, seasons: [summer] }
      - { item: Melon Seeds, price: 80, seasons: [summer] }
      - { item: Hops Starter, price: 60, seasons: [summer] }
      - { item: Poppy Seeds, price: 100, seasons: [summer] }
      - { item: Spangle Seeds, price: 50, seasons: [summer] }
      - { item: Sunflower Seeds, price: 100, seasons: [summer, fall] }
      - { item: Corn Seeds, price: 150, seasons: [fall] }
      - { item: Eggplant Seeds, price: 20, seasons: [fall] }
      - { item: Pumpkin Seeds, price: 100, seasons: [fall] }
      - { item: Amaranth Seeds, price: 70, seasons: [fall] }
      - { item: Grape Starter, price: 60, seasons: [fall] }
      - { item: Yam Seeds, price: 60, seasons: [fall] }
      - { item: Bok Choy Seeds, price: 50, seasons: [fall] }
      - { item: Cranberry Seeds, price: 240, seasons: [fall] }
      - { item: Fairy Seeds, price: 200, seasons: [fall] }
      - { item: Grass Starter, price: 100 }
      - { item: Sugar, price: 100 }
      - { item: Wheat Flour, price: 100 }
      - { item: Rice, price: 200 }
      - { item: Joja Cola, price: 75, noMarkup: true }
      - { item: Joja Wallpaper, price: 20, noMarkup: true }
      - { item: J. Cola Light, price: 500, noMarkup: true }
      - { item: Joja Furniture Catalogue, price: 25000, noMarkup: true }

  - status: approximate # He lacks the Galaxy weapons, Explosive Ammo and the rewards for slaying, and lets in those who are not yet members.
    keeper: Marlon
    post: { location: AdventureGuild, x: 5, y: 11 }
    buys: [loot]
    pays:
      50: [Rusty Sword, Wooden Blade, Steel Smallsword, Carving Knife, Iron Dirk, Wind Spire, Sneakers, Rubber Boots, Small Glow Ring, Small Magnet Ring]
      100: [Pirate's Sword, Silver Saber, Elf Blade, Femur, Wood Club, Leather Boots, Work Boots, Glow Ring, Magnet Ring, Amethyst Ring, Topaz Ring, Thorns Ring, Glowstone Ring]
      150: [Cutlass, Forest Sword, Iron Edge, Wood Mallet, Combat Boots, Tundra Boots, Thermal Boots]
      200: [Insect Head, Burglar's Shank, Crystal Dagger, Shadow Dagger, Lead Rod, Aquamarine Ring, Jade Ring]
      250: [Bone Sword, Claymore, Neptune's Glaive, Templar's Blade, Broken Trident, Kudgel]
      300: [Obsidian Edge, Ossified Blade, Dark Boots, Firewalker Boots, Emerald Ring, Ruby Ring]
      350: [Holy Blade, Tempered Broadsword, Yeti Tooth, The Slammer, Genie Shoes, Slime Charmer Ring]
      400: [Steel Falchion, Wicked Kris, Galaxy Dagger, Space Boots]
      450: [Dark Sword]
      500: [Lava Katana]
      600: [Galaxy Hammer]
      650: [Galaxy Sword]
      750: [Warrior Ring, Vampire Ring, Savage Ring, Ring of Yoba, Sturdy Ring, Burglar's Ring]
      1000: [Iridium Band]
    stock:
      - { item: Wooden Blade, price: 250 }
      - { item: Iron Dirk, price: 500, floor: 15 }
      - { item: Silver Saber, price: 750, floor: 20 }
      - { item: Pirate's Sword, price: 850, floor: 25 }
      - { item: Cutlass, price: 1500, floor: 25 }
      - { item: Wood Mallet, price: 2000, floor: 40 }
      - { item: Claymore, price: 2000, floor: 45 }
      - { item: Templar's Blade, price: 4000, floor: 55 }
      - { item: Bone Sword, price: 6000, floor: 75 }
      - { item: Steel Falchion, price: 9000, floor: 90 }
      - { item: Lava Katana, price: 25000, floor: 120 }
      - { item: Sneakers, price: 500 }
      - { item: Leather Boots, price: 500, floor: 10 }
      - { item: Tundra Boots, price: 750, floor: 50 }
      - { item: Combat Boots, price: 1250, floor: 40 }
      - { item: Firewalker Boots, price: 2000, floor: 80 }
      - { item: Dark Boots, price: 2500, floor: 80 }
      - { item: Space Boots, price: 5000, floor: 110 }
      - { item: Slingshot, price: 500, floor: 40 }
      - { item: Master Slingshot, price: 1000, floor: 70 }
      - { item: Amethyst Ring, price: 1000 }
      - { item: Topaz Ring, price: 1000 }
      - { item: Aquamarine Ring, price: 2500, floor: 40 }
      - { item: Jade Ring, price: 2500, floor: 40 }
      - { item: Emerald Ring, price: 5000, floor: 80 }
      - { item: Ruby Ring, price: 5000, floor: 80 }
      - { item: Wall Sword, price: 2000 }
      - { item: Decorative Sword, price: 10000 }

  # The Egg Festival's stall, without the festival, which in the game takes the rest of the day. The mod's
  # Core/Stall.cs has the same tile and hours.
  - status: approximate # It lacks the Lawn Flamingo, the Plush Bunny, two Seasonal Plants and three furnishings.
    keeper: Pierre
    post: { location: Town, x: 30, y: 54 }
    stall: { season: spring, day: 13, x: 30, y: 55 }
    hours: [900, 1400]
    stock:
      - { item: Strawberry Seeds, price: 100 }
