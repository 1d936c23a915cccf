# `confirmed` and `approximate` mean what they do in core/rules.yaml.
confirmed:
  # 1,200 minutes from 6am to 2am, and 100 for each hour after that.
  minutesPerDay: 1600
  # It works outdoors, and takes its flavor from the nearest ripe flower within `range` steps.
  beeHouse: { nights: 4, range: 5, restsIn: winter }
  tapper:
    oak: { output: Oak Resin, nights: 7 }
    maple: { output: Maple Syrup, nights: 9 }
    pine: { output: Pine Tar, nights: 5 }
  # A baited pot holds one catch in the morning. Each has its chance, and the rest is trash.
  crabPot:
    experience: 5
    seaMaps: [Beach]
    sea: { Lobster: 0.04, Clam: 0.087, Crab: 0.076, Cockle: 0.119, Mussel: 0.097, Shrimp: 0.099, Oyster: 0.103 }
    fresh: { Crayfish: 0.21, Snail: 0.2, Periwinkle: 0.215 }
    trash: [Trash, Driftwood, Broken Glasses, Broken CD, Soggy Newspaper]
  # It takes every crop that is not its own seed, and the `wild` ones. A `rare` result replaces the usual one.
  seedMaker:
    minutes: 20
    makes: [1, 3]
    wild: { Wild Horseradish: Spring Seeds, Spice Berry: Summer Seeds, Common Mushroom: Fall Seeds, Winter Root: Winter Seeds }
    rare:
      - { output: Ancient Seeds, makes: [1, 1], chance: 0.005 }
      - { output: Mixed Seeds, makes: [1, 4], chance: 0.0199 }
  # It copies an item of these categories again and again, in `minutes` unless the item has its `own`.
  crystalarium:
    of: [gem, mineral]
    except: [Prismatic Shard]
    minutes: 5000
    own: { Quartz: 420, Earth Crystal: 800, Topaz: 1120, Frozen Tear: 1120, Fire Quartz: 1300, Amethyst: 1360,
      Aquamarine: 2240, Jade: 2400, Emerald: 3000, Ruby: 3000, Diamond: 7200 }
  # Each fills by itself, and is ready the next morning.
  wormBins:
    Worm Bin: { output: Bait, makes: [4, 5] }
    Deluxe Worm Bin: { output: Deluxe Bait, makes: [4, 5] }
  # It fills by itself, and each rainy morning brings it a day nearer. The wild trees within `range` tiles decide the
  # rest. Each two give one or two mushrooms. Each grown one adds a lot `byTree` to the draw of the kind, beside
  # `usualPerTree` usual lots for any tree. The chance of each step of quality is their number over `treesForQuality`.
  mushroomLog:
    nights: 4
    experience: 5
    range: 3
    most: 5
    usualPerTree: 0.75
    treesForQuality: 40
    usual: { Common Mushroom: 0.8075, Red Mushroom: 0.1425, Purple Mushroom: 0.05 }
    byTree:
      oak: { Morel: 1 }
      maple: { Red Mushroom: 0.9, Purple Mushroom: 0.1 }
      pine: { Chanterelle: 1 }

approximate:
  # On a day of storm, so many bolts come. Each charges an empty rod of the Farm, unless it misses: the chance
  # of that is the square of the share of rods that are charged. The wiki gives that chance, but not the bolts.
  lightningRod: { output: Battery Pack, bolts: 13 }

# A row is one thing that a machine does: `count` of the `input` and the `fuel` become the `output`
# after `minutes`. A machine must also be one of the `placeables` in ../placing/rules.yaml.
# A row without an input takes whatever its output has a flavor for (see items.yaml) and no earlier row takes.
# The output is one, of normal quality, unless `makes` or `quality` says otherwise. The input's quality counts
# only in `doubles`, the chance of twice as many at each quality, and where the row `keepsQuality`.
# With `upTo`, chance picks a count from `makes` to that. Each result under `instead` has its chance to replace the output.
# What is ready `byMorning` takes at most its `minutes`.
processes:
  - { machine: Furnace, input: Copper Ore, count: 5, fuel: { Coal: 1 }, minutes: 30, output: Copper Bar, status: confirmed }
  - { machine: Furnace, input: Iron Ore, count: 5, fuel: { Coal: 1 }, minutes: 120, output: Iron Bar, status: confirmed }
  - { machine: Furnace, input: Gold Ore, count: 5, fuel: { Coal: 1 }, minutes: 300, output: Gold Bar, status: confirmed }
  - { machine: Furnace, input: Iridium Ore, count: 5, fuel: { Coal: 1 }, minutes: 480, output: Iridium Bar, status: confirmed }
  - { machine: Furnace, input: Quartz, count: 1, fuel: { Coal: 1 }, minutes: 90, output: Refined Quartz, status: confirmed }
  - { machine: Furnace, input: Fire Quartz, fuel: { Coal: 1 }, minutes: 90, output: Refined Quartz, makes: 3, status: confirmed }
  - { machine: Charcoal Kiln, input: Wood, count: 10, minutes: 30, output: Coal, status: confirmed }
  - { machine: Keg, input: Wheat, minutes: 1750, output: Beer, status: confirmed }
  - { machine: Keg, input: Hops, minutes: 2250, output: Pale Ale, status: confirmed }
  - { machine: Keg, input: Rice, minutes: 600, output: Vinegar, status: confirmed }
  - { machine: Keg, input: Coffee Bean, count: 5, minutes: 120, output: Coffee, status: confirmed }
  - { machine: Keg, input: Tea Leaves, minutes: 180, output: Green Tea, status: confirmed }
  - { machine: Keg, input: Honey, minutes: 600, output: Mead, status: confirmed }
  - { machine: Keg, minutes: 6000, output: Juice, status: confirmed }
  - { machine: Keg, minutes: 10000, output: Wine, status: confirmed }
  - { machine: Preserves Jar, minutes: 4000, output: Pickles, status: confirmed }
  - { machine: Preserves Jar, minutes: 4000, output: Jelly, status: confirmed }
  - { machine: Mayonnaise Machine, input: Egg, minutes: 180, output: Mayonnaise, status: confirmed }
  - { machine: Mayonnaise Machine, input: Large Egg, minutes: 180, output: Mayonnaise, quality: 2, status: confirmed }
  - { machine: Mayonnaise Machine, input: Duck Egg, minutes: 180, output: Duck Mayonnaise, status: confirmed }
  - { machine: Mayonnaise Machine, input: Void Egg, minutes: 180, output: Void Mayonnaise, status: confirmed }
  - { machine: Mayonnaise Machine, input: Dinosaur Egg, minutes: 180, output: Dinosaur Mayonnaise, status: confirmed }
  - { machine: Cheese Press, input: Milk, minutes: 200, output: Cheese, status: confirmed }
  - { machine: Cheese Press, input: Large Milk, minutes: 200, output: Cheese, quality: 2, status: confirmed }
  - { machine: Cheese Press, input: Goat Milk, minutes: 200, output: Goat Cheese, status: confirmed }
  - { machine: Cheese Press, input: L. Goat Milk, minutes: 200, output: Goat Cheese, quality: 2, status: confirmed }
  - { machine: Loom, input: Wool, minutes: 240, output: Cloth, doubles: { 1: 0.1, 2: 0.5, 4: 1 }, status: confirmed }
  - { machine: Oil Maker, input: Truffle, minutes: 360, output: Truffle Oil, status: confirmed }
  - { machine: Oil Maker, input: Corn, minutes: 1000, output: Oil, status: confirmed }
  - { machine: Oil Maker, input: Sunflower Seeds, minutes: 3200, output: Oil, status: confirmed }
  - { machine: Oil Maker, input: Sunflower, minutes: 60, output: Oil, status: confirmed }
  - { machine: Dehydrator, input: Grape, count: 5, minutes: 1600, byMorning: true, output: Raisins, status: confirmed }
  - { machine: Dehydrator, count: 5, minutes: 1600, byMorning: true, output: Dried Fruit, status: confirmed }
  - { machine: Dehydrator, count: 5, minutes: 1600, byMorning: true, output: Dried Mushrooms, status: confirmed }
  - { machine: Fish Smoker, fuel: { Coal: 1 }, minutes: 50, output: Smoked Fish, keepsQuality: true, status: confirmed }
  - { machine: Bait Maker, minutes: 10, output: Targeted Bait, makes: 5, upTo: 10, status: confirmed }
  - { machine: Recycling Machine, input: Broken CD, minutes: 60, output: Refined Quartz, status: confirmed }
  - { machine: Recycling Machine, input: Broken Glasses, minutes: 60, output: Refined Quartz, status: confirmed }
  - { machine: Recycling Machine, input: Soggy Newspaper, minutes: 60, output: Torch, makes: 3, status: confirmed,
      instead: [{ output: Cloth, makes: [1, 1], chance: 0.1 }] }
  - { machine: Recycling Machine, input: Driftwood, minutes: 60, output: Wood, upTo: 3, status: confirmed,
      instead: [{ output: Coal, makes: [1, 3], chance: 0.25 }] }
  - { machine: Recycling Machine, input: Trash, minutes: 60, output: Stone, upTo: 3, status: confirmed,
      instead: [{ output: Coal, makes: [1, 3], chance: 0.3 }, { output: Iron Ore, makes: [1, 3], chance: 0.21 }] }
