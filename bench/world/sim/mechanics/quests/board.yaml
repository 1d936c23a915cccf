confirmed:
  board: [Town, 42, 56]
  # A request lasts through the day after it is accepted.
  days: 2
  # A delivery pays this many times the item's price. A catch pays the price of the fish.
  deliveryTimes: 3
  points: { delivery: 150, gathering: 0, fishing: 0, slaying: 0, greeting: 100 }
  anglers: [Demetrius, Willy]
  hunters: [Clint, Lewis, Demetrius, Wizard]
  greeter: Emily
  # Those whom nobody is asked to greet, and those who never ask for a delivery.
  outsiders: [Wizard, Krobus, Dwarf, Sandy, Kent, Leo, Gunther, Marlon, Gil, Morris]
  children: [Jas, Vincent]
  # Whom a new farmer has met.
  met: [Lewis, Robin]
approximate:
  # A day's chance of each kind. A kind that cannot be asked yet leaves the board empty.
  chances: { gathering: 0.08, slaying: 0.12, fishing: 0.1, greeting: 0.01, delivery: 0.39 }
  # A catch is of enough fish to be worth this, and of five at most.
  catchWorth: 90
  mostFish: 5
  # `floor` is how deep the farmer must have been. `each` is the gold for one.
  gathering:
    - { villager: Clint, target: Copper Ore, count: [20, 30], each: 10 }
    - { villager: Clint, target: Iron Ore, count: [15, 25], each: 15, floor: 40 }
    - { villager: Clint, target: Gold Ore, count: [8, 12], each: 30, floor: 80 }
    - { villager: Clint, target: Coal, count: [10, 15], each: 25 }
    - { villager: Robin, target: Wood, count: [20, 30], each: 8 }
    - { villager: Robin, target: Stone, count: [20, 30], each: 8 }
  slaying:
    - { target: Green Slime, count: [4, 10], each: 60, floor: 1 }
    - { target: Rock Crab, count: [2, 5], each: 75, floor: 10 }
    - { target: Duggy, count: [2, 4], each: 150, floor: 30 }
    - { target: Frost Jelly, count: [4, 10], each: 85, floor: 40 }
    - { target: Skeleton, count: [6, 11], each: 100, floor: 70 }
    - { target: Red Sludge, count: [4, 10], each: 125, floor: 80 }
  fish:
    spring: [Anchovy, Sardine, Largemouth Bass, Smallmouth Bass, Carp, Catfish, Sunfish, Herring]
    summer: [Tuna, Largemouth Bass, Rainbow Trout, Carp, Pike, Sunfish, Red Mullet, Red Snapper]
    fall: [Anchovy, Sardine, Largemouth Bass, Smallmouth Bass, Salmon, Carp, Catfish, Red Snapper]
    winter: [Tuna, Sardine, Largemouth Bass, Perch, Pike, Red Mullet, Herring, Squid]
  # A delivery is of one of these, or of one of the season's fish.
  goods:
    spring: [Parsnip, Potato, Cauliflower, Green Bean, Wild Horseradish, Daffodil, Leek, Dandelion]
    summer: [Melon, Tomato, Blueberry, Hot Pepper, Wheat, Radish, Spice Berry, Grape, Sweet Pea]
    fall: [Corn, Eggplant, Pumpkin, Bok Choy, Common Mushroom, Wild Plum, Hazelnut, Blackberry]
    winter: [Winter Root, Crystal Fruit, Snow Yam, Crocus]
  anySeason: [Joja Cola, Seaweed, Green Algae]
