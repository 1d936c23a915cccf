# `confirmed` and `approximate` mean what they do in core/rules.yaml.
approximate:
  pickedUpWith: [axe, pickaxe]

# What each does on a tile. It `waters` or `guards` the tiles whose centres are nearer than that to its own.
placeables:
  Chest: { slots: 36, status: confirmed }
  Scarecrow: { guards: 9, status: confirmed }
  Sprinkler: { waters: 1.1, status: confirmed }
  Quality Sprinkler: { waters: 1.5, status: confirmed }
  Iridium Sprinkler: { waters: 2.9, status: confirmed }
  Heater: { status: confirmed }
  Torch: { passable: true, status: approximate }
  Wood Path: { passable: true, paves: true, status: approximate }
  Wood Fence: { status: approximate }
  Campfire: { status: approximate }
  Cookout Kit: { status: confirmed }
  Furnace: { status: confirmed }
  Charcoal Kiln: { status: confirmed }
  Keg: { status: confirmed }
  Preserves Jar: { status: confirmed }
  Mayonnaise Machine: { status: confirmed }
  Cheese Press: { status: confirmed }
  Loom: { status: confirmed }
  Oil Maker: { status: confirmed }
  Seed Maker: { status: confirmed }
  Bee House: { status: confirmed }
  Tapper: { status: confirmed }
  Crab Pot: { status: confirmed }
  Recycling Machine: { status: confirmed }
  Worm Bin: { status: confirmed }
  Deluxe Worm Bin: { status: confirmed }
  Fish Smoker: { status: confirmed }
  Dehydrator: { status: confirmed }
  Lightning Rod: { status: confirmed }
  Crystalarium: { status: confirmed }
  Bait Maker: { status: confirmed }
  Mushroom Log: { status: confirmed }
  Staircase: { status: confirmed } # mechanics/mines makes a ladder of it
  Stone Fence: { status: approximate }
  Iron Fence: { status: approximate }
  Hardwood Fence: { status: approximate }
  Wood Floor: { passable: true, paves: true, status: approximate }
  Stone Floor: { passable: true, paves: true, status: approximate }
  Weathered Floor: { passable: true, paves: true, status: approximate }
  Crystal Floor: { passable: true, paves: true, status: approximate }
  Straw Floor: { passable: true, paves: true, status: approximate }
  Gravel Path: { passable: true, paves: true, status: approximate }
  Crystal Path: { passable: true, paves: true, status: approximate }
  Cobblestone Path: { passable: true, paves: true, status: approximate }
  Stepping Stone Path: { passable: true, paves: true, status: approximate }
  Brick Floor: { passable: true, paves: true, status: approximate }
  Rustic Plank Floor: { passable: true, paves: true, status: approximate }
  Stone Walkway Floor: { passable: true, paves: true, status: approximate }
  Jack-O-Lantern: { status: approximate }
  Drum Block: { status: approximate }
  Flute Block: { status: approximate }
  Stone Chest: { slots: 36, status: confirmed }
  Big Chest: { slots: 70, status: confirmed }
  Big Stone Chest: { slots: 70, status: confirmed }
  Wood Sign: { status: approximate }
  Stone Sign: { status: approximate }
  Dark Sign: { status: approximate }
  Wicked Statue: { status: approximate }
  Text Sign: { status: approximate }
  Tub o' Flowers: { status: approximate }
  Wooden Brazier: { status: approximate }
  Stone Brazier: { status: approximate }
  Gold Brazier: { status: approximate }
  Stump Brazier: { status: approximate }
  Carved Brazier: { status: approximate }
  Skull Brazier: { status: approximate }
  Barrel Brazier: { status: approximate }
  Marble Brazier: { status: approximate }
  Wood Lamp-post: { status: approximate }
  Iron Lamp-post: { status: approximate }
  Mini-Jukebox: { status: approximate }
  # These can be placed and picked up, but do none of their work.
  Gate: { inert: true, status: approximate }
  Garden Pot: { inert: true, status: approximate }
  Slime Incubator: { inert: true, status: approximate }
  Slime Egg-Press: { inert: true, status: approximate }
