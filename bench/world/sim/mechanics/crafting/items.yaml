# What is crafted, unless another mechanic lists it. core/items.yaml explains the columns.

# Fences, floors and ornaments
- { id: (O)322, name: Wood Fence, kind: placeable, category: crafted, price: 1, status: confirmed }
- { id: (O)323, name: Stone Fence, kind: placeable, category: crafted, price: 2, status: confirmed }
- { id: (O)324, name: Iron Fence, kind: placeable, category: crafted, price: 6, status: confirmed }
- { id: (O)298, name: Hardwood Fence, kind: placeable, category: crafted, price: 10, status: confirmed }
- { id: (O)325, name: Gate, kind: placeable, category: crafted, price: 4, status: confirmed }
- { id: (O)405, name: Wood Path, kind: placeable, category: decor, price: 1, status: confirmed }
- { id: (O)328, name: Wood Floor, kind: placeable, category: decor, price: 1, status: confirmed }
- { id: (O)329, name: Stone Floor, kind: placeable, category: decor, price: 1, status: confirmed }
- { id: (O)331, name: Weathered Floor, kind: placeable, category: decor, price: 1, status: confirmed }
- { id: (O)333, name: Crystal Floor, kind: placeable, category: decor, price: 1, status: confirmed }
- { id: (O)401, name: Straw Floor, kind: placeable, category: decor, price: 1, status: confirmed }
- { id: (O)407, name: Gravel Path, kind: placeable, category: decor, price: 1, status: confirmed }
- { id: (O)409, name: Crystal Path, kind: placeable, category: decor, price: 1, status: confirmed }
- { id: (O)411, name: Cobblestone Path, kind: placeable, category: decor, price: 1, status: confirmed }
- { id: (O)415, name: Stepping Stone Path, kind: placeable, category: decor, price: 1, status: confirmed }
- { id: (O)293, name: Brick Floor, kind: placeable, category: decor, price: 1, status: confirmed }
- { id: (O)840, name: Rustic Plank Floor, kind: placeable, category: decor, price: 1, status: confirmed }
- { id: (O)841, name: Stone Walkway Floor, kind: placeable, category: decor, price: 1, status: confirmed }
- { id: (O)746, name: Jack-O-Lantern, kind: placeable, category: crafted, price: 0, status: confirmed }
- { id: (O)463, name: Drum Block, kind: placeable, price: 100, status: confirmed }
- { id: (O)464, name: Flute Block, kind: placeable, price: 100, status: confirmed }

# Totems and the like
- { id: (O)688, name: "Warp Totem: Farm", kind: other, price: 20, status: confirmed }
- { id: (O)689, name: "Warp Totem: Mountains", kind: other, price: 20, status: confirmed }
- { id: (O)690, name: "Warp Totem: Beach", kind: other, price: 20, status: confirmed }
- { id: (O)879, name: Monster Musk, kind: other, price: 50, status: confirmed }
- { id: (O)681, name: Rain Totem, kind: other, price: 20, status: confirmed }
- { id: (O)TentKit, name: Tent Kit, kind: other, price: 200, status: confirmed }
- { id: (O)297, name: Grass Starter, kind: other, planting: sapling, price: 50, status: confirmed }

# Large things
- { id: (BC)232, name: Stone Chest, kind: placeable, status: confirmed }
- { id: (BC)BigChest, name: Big Chest, kind: placeable, status: confirmed }
- { id: (BC)BigStoneChest, name: Big Stone Chest, kind: placeable, status: confirmed }
- { id: (BC)37, name: Wood Sign, kind: placeable, status: confirmed }
- { id: (BC)38, name: Stone Sign, kind: placeable, status: confirmed }
- { id: (BC)39, name: Dark Sign, kind: placeable, status: confirmed }
- { id: (BC)83, name: Wicked Statue, kind: placeable, status: confirmed }
- { id: (BC)TextSign, name: Text Sign, kind: placeable, status: confirmed }
- { id: (BC)62, name: Garden Pot, kind: placeable, status: confirmed }
- { id: (BC)71, name: Staircase, kind: placeable, status: confirmed }
- { id: (BC)20, name: Recycling Machine, kind: placeable, status: confirmed }
- { id: (BC)154, name: Worm Bin, kind: placeable, status: confirmed }
- { id: (BC)DeluxeWormBin, name: Deluxe Worm Bin, kind: placeable, status: confirmed }
- { id: (BC)BaitMaker, name: Bait Maker, kind: placeable, status: confirmed }
- { id: (BC)FishSmoker, name: Fish Smoker, kind: placeable, status: confirmed }
- { id: (BC)Dehydrator, name: Dehydrator, kind: placeable, status: confirmed }
- { id: (BC)MushroomLog, name: Mushroom Log, kind: placeable, status: confirmed }
- { id: (BC)9, name: Lightning Rod, kind: placeable, status: confirmed }
- { id: (BC)21, name: Crystalarium, kind: placeable, status: confirmed }
- { id: (BC)156, name: Slime Incubator, kind: placeable, status: confirmed }
- { id: (BC)158, name: Slime Egg-Press, kind: placeable, status: confirmed }
- { id: (BC)108, name: Tub o' Flowers, kind: placeable, status: confirmed }
- { id: (BC)143, name: Wooden Brazier, kind: placeable, status: confirmed }
- { id: (BC)144, name: Stone Brazier, kind: placeable, status: confirmed }
- { id: (BC)145, name: Gold Brazier, kind: placeable, status: confirmed }
- { id: (BC)147, name: Stump Brazier, kind: placeable, status: confirmed }
- { id: (BC)148, name: Carved Brazier, kind: placeable, status: confirmed }
- { id: (BC)149, name: Skull Brazier, kind: placeable, status: confirmed }
- { id: (BC)150, name: Barrel Brazier, kind: placeable, status: confirmed }
- { id: (BC)151, name: Marble Brazier, kind: placeable, status: confirmed }
- { id: (BC)152, name: Wood Lamp-post, kind: placeable, status: confirmed }
- { id: (BC)153, name: Iron Lamp-post, kind: placeable, status: confirmed }
- { id: (BC)209, name: Mini-Jukebox, kind: placeable, status: confirmed }
