# Machines, and what they make. core/items.yaml explains the columns.

# Machines
- { id: (BC)13, name: Furnace, kind: placeable, status: confirmed }
- { id: (BC)114, name: Charcoal Kiln, kind: placeable, status: confirmed }
- { id: (BC)12, name: Keg, kind: placeable, status: confirmed }
- { id: (BC)15, name: Preserves Jar, kind: placeable, status: confirmed }
- { id: (BC)24, name: Mayonnaise Machine, kind: placeable, status: confirmed }
- { id: (BC)16, name: Cheese Press, kind: placeable, status: confirmed }
- { id: (BC)17, name: Loom, kind: placeable, status: confirmed }
- { id: (BC)19, name: Oil Maker, kind: placeable, status: confirmed }
- { id: (BC)25, name: Seed Maker, kind: placeable, status: confirmed }
- { id: (BC)10, name: Bee House, kind: placeable, status: confirmed }
- { id: (BC)105, name: Tapper, kind: placeable, status: confirmed }
- { id: (O)710, name: Crab Pot, kind: placeable, price: 50, status: confirmed }

# Artisan goods
- { id: (O)303, name: Pale Ale, kind: other, category: artisan, price: 300, edibility: 20, status: confirmed }
- { id: (O)306, name: Mayonnaise, kind: other, category: artisan, price: 190, edibility: 20, status: confirmed }
- { id: (O)307, name: Duck Mayonnaise, kind: other, category: artisan, price: 375, edibility: 30, status: confirmed }
- { id: (O)308, name: Void Mayonnaise, kind: other, category: artisan, price: 275, edibility: -30, status: confirmed }
- { id: (O)346, name: Beer, kind: other, category: artisan, price: 200, edibility: 20, status: confirmed }
- { id: (O)424, name: Cheese, kind: other, category: artisan, price: 230, edibility: 50, status: confirmed }
- { id: (O)426, name: Goat Cheese, kind: other, category: artisan, price: 400, edibility: 50, status: confirmed }
- { id: (O)428, name: Cloth, kind: other, category: artisan, price: 470, status: confirmed }
- { id: (O)432, name: Truffle Oil, kind: other, category: artisan, price: 1065, edibility: 15, status: confirmed }
- { id: (O)445, name: Caviar, kind: other, category: artisan, price: 500, edibility: 70, status: confirmed }
- { id: (O)447, name: Aged Roe, kind: other, category: artisan, price: 100, edibility: 40, status: confirmed }
- { id: (O)459, name: Mead, kind: other, category: artisan, price: 300, edibility: 30, status: confirmed }
- { id: (O)614, name: Green Tea, kind: other, category: artisan, price: 100, edibility: 5, status: confirmed }
- { id: (O)807, name: Dinosaur Mayonnaise, kind: other, category: artisan, price: 800, edibility: 50, status: confirmed }
- { id: (O)Raisins, name: Raisins, kind: other, category: artisan, price: 600, edibility: 50, status: confirmed }
- { id: (O)395, name: Coffee, kind: other, price: 150, edibility: 1, status: confirmed }
- { id: (O)724, name: Maple Syrup, kind: other, category: syrup, price: 200, edibility: 20, status: confirmed }
- { id: (O)725, name: Oak Resin, kind: other, category: syrup, price: 150, status: confirmed }
- { id: (O)726, name: Pine Tar, kind: other, category: syrup, price: 100, status: confirmed }

# Goods with flavors. There is one for each item or category under `of`, whose name stands for the %. It sells for
# `times` the ingredient's price at normal quality, `plus` some. Its edibility is a multiple of the ingredient's, or
# `perGold` of the ingredient's price if that cannot be eaten. `plain` names the good when it is made of nothing.
# Those under `except` give it no flavor.
- id: (O)348
  name: Wine
  kind: other
  category: artisan
  price: 400
  edibility: 20
  status: confirmed
  flavors: { name: '% Wine', of: [fruit], times: 3, edibility: { times: 1.75, perGold: 0.1 } }
- id: (O)344
  name: Jelly
  kind: other
  category: artisan
  price: 160
  status: confirmed
  flavors: { name: '% Jelly', of: [fruit], times: 2, plus: 50, edibility: { times: 2, perGold: 0.2 } }
- id: (O)350
  name: Juice
  kind: other
  category: artisan
  price: 150
  edibility: 30
  status: confirmed
  flavors:
    name: '% Juice'
    of: [vegetable, Wild Horseradish, Leek, Dandelion, Cave Carrot, Spring Onion, Hazelnut, Winter Root, Snow Yam]
    times: 2.25
    edibility: { times: 2, perGold: 0.4 }
- id: (O)342
  name: Pickles
  kind: other
  category: artisan
  price: 100
  status: confirmed
  flavors:
    name: Pickled %
    of: [vegetable, Wild Horseradish, Leek, Dandelion, Cave Carrot, Spring Onion, Hazelnut, Winter Root, Snow Yam,
      Morel, Chanterelle, Common Mushroom, Purple Mushroom]
    times: 2
    plus: 50
    edibility: { times: 1.75, perGold: 0.25 }
- id: (O)340
  name: Honey
  kind: other
  category: artisan
  price: 100
  status: confirmed
  flavors:
    name: '% Honey'
    plain: Wild Honey
    of: [Tulip, Blue Jazz, Poppy, Summer Spangle, Sunflower, Fairy Rose]
    times: 2
    plus: 100
- id: (O)DriedFruit
  name: Dried Fruit
  kind: other
  category: artisan
  price: 25
  status: approximate
  flavors: { name: Dried %, of: [fruit], except: [Grape], times: 7.5, plus: 25, edibility: { times: 3, perGold: 0.5 } }
- id: (O)DriedMushrooms
  name: Dried Mushrooms
  kind: other
  category: artisan
  price: 25
  status: approximate
  flavors:
    name: Dried %
    of: [Morel, Chanterelle, Common Mushroom, Purple Mushroom]
    times: 7.5
    plus: 25
    edibility: { times: 3, perGold: 0.5 }
- id: (O)SmokedFish
  name: Smoked Fish
  kind: other
  category: artisan
  price: 25
  status: approximate
  flavors: { name: Smoked %, of: [fish], times: 2, edibility: { times: 1.5, perGold: 0.3 } }
- id: (O)SpecificBait
  name: Targeted Bait
  kind: other
  category: bait
  price: 5
  status: approximate # The game's data calls it Bait, until it has a fish's name.
  flavors: { name: '% Bait', of: [fish], times: 0.1 }
