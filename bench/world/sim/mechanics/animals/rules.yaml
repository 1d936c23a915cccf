# The Farm's buildings and its animals. Friendship runs to 1000, and mood to 255.
confirmed:
  # An animal that is not petted loses `unpetted`, less one for each `unpettedEasedEvery` of friendship.
  care: { most: 1000, petted: 15, harvested: 5, grazed: 8, hungry: 20, unpetted: 10, unpettedEasedEvery: 200 }
  # Petting gives `petted` less the animal's drain. `fed` and `unpetted` are multiples of its drain.
  mood: { most: 255, petted: 40, fed: 2, unpetted: 5, hungry: 100, toProduce: 70, toExcel: 150 }
  petCare: { petted: 12, watered: 6 }
  produceStamina: 4
  produceExperience: 5
  hayChance: { Scythe: 0.5, Golden Scythe: 0.75, Iridium Scythe: 1 }
  winterHay: 0.33 # of that chance
  resale: 0.3 # An animal sells for this share of its price, and a thousandth more for each point of friendship.
  incubation: 9000 # minutes
  birthChance: 0.00275 # each night, for each animal of an upgraded barn that has room
  # In winter, from this time until the farmer sleeps, an animal with this mood gains its drain each ten minutes.
  heater: { from: 1800, mood: 150 }
  breeds:
    Chicken: { price: 800, requires: coop }
    Duck: { price: 1200, requires: big_coop }
    Rabbit: { price: 8000, requires: deluxe_coop }
    Cow: { price: 1500, requires: barn }
    Goat: { price: 4000, requires: big_barn }
    Sheep: { price: 8000, requires: deluxe_barn }
    Pig: { price: 16000, requires: deluxe_barn }

approximate:
  animalHours: { home: 1700, asleep: 1900 }
  # Each truffle is followed by another with a chance of friendship over this. Here all are dug on going out.
  truffleFriendship: 1500
  # Tufts in a tile of grass, and how many an animal eats. Here every tile is full.
  tufts: { tile: 4, Coop: 2, Barn: 4 }

# Footprints, doors, hoppers, troughs and capacities are from saves, the wiki and a screen reader's tables.
# The rooms' sizes and their ways out are approximate. `doors` are offsets from the top left tile.
buildings:
  coop: { name: Coop, family: Coop, size: [6, 3], capacity: 4, house: { room: [12, 10], doors: { human: [1, 2], animal: [2, 2] }, exit: 2, hopper: 3, troughs: 6 } }
  big_coop: { name: Big Coop, family: Coop, upgrades: coop, size: [6, 3], capacity: 8, house: { room: [16, 10], doors: { human: [1, 2], animal: [2, 2] }, exit: 2, hopper: 3, troughs: 6, incubator: 2 } }
  deluxe_coop: { name: Deluxe Coop, family: Coop, upgrades: big_coop, size: [6, 3], capacity: 12, house: { room: [23, 10], doors: { human: [1, 2], animal: [2, 2] }, exit: 2, hopper: 3, troughs: 6, incubator: 2, autoFeeds: true } }
  barn: { name: Barn, family: Barn, size: [7, 4], capacity: 4, house: { room: [18, 15], doors: { human: [1, 3], animal: [3, 3] }, exit: 11, hopper: 6, troughs: 8 } }
  big_barn: { name: Big Barn, family: Barn, upgrades: barn, size: [7, 4], capacity: 8, house: { room: [22, 15], doors: { human: [1, 3], animal: [4, 3] }, exit: 11, hopper: 6, troughs: 8 } }
  deluxe_barn: { name: Deluxe Barn, family: Barn, upgrades: big_barn, size: [7, 4], capacity: 12, house: { room: [25, 15], doors: { human: [1, 3], animal: [4, 3] }, exit: 11, hopper: 6, troughs: 8, autoFeeds: true } }
  silo: { name: Silo, family: Silo, size: [3, 3], capacity: 240 }
  well: { name: Well, family: Well, size: [3, 3] }
  shed: { name: Shed, family: Shed, size: [7, 3], shed: { room: [13, 13], doors: { human: [3, 2] }, exit: 6 } }
  big_shed: { name: Big Shed, family: Shed, upgrades: shed, size: [7, 3], shed: { room: [19, 16], doors: { human: [3, 2] }, exit: 9 } }
  shipping_bin: { name: Shipping Bin, family: Shipping Bin, size: [2, 1] }
  farmhouse: { name: Farmhouse, family: Farmhouse, size: [9, 5] }
  upgraded_farmhouse: { name: Upgraded Farmhouse, family: Farmhouse, upgrades: farmhouse, size: [9, 5] }

# `matures` and `every` are nights. `taken` is how the produce is had. The `deluxe` item replaces it with a
# chance of friendship and mood over `per`: from `friendship` on, or with the day's luck added.
# The drains of rabbits, sheep and pigs are in no source that we have; the others are from saves of 1.5 and before.
species:
  White Chicken: { family: Coop, breed: Chicken, hatchesFrom: [(O)176, (O)174], matures: 3, every: 1, drain: 7, taken: floor, produce: (O)176, deluxe: { item: (O)174, per: 1200, friendship: 200 }, status: confirmed }
  Brown Chicken: { family: Coop, breed: Chicken, hatchesFrom: [(O)180, (O)182], matures: 3, every: 1, drain: 4, taken: floor, produce: (O)180, deluxe: { item: (O)182, per: 1200, friendship: 200 }, status: confirmed }
  Duck: { family: Coop, breed: Duck, hatchesFrom: [(O)442], matures: 5, every: 2, drain: 8, taken: floor, produce: (O)442, deluxe: { item: (O)444, per: 4750, lucky: true }, status: confirmed }
  Rabbit: { family: Coop, breed: Rabbit, matures: 6, every: 4, drain: 5, taken: floor, produce: (O)440, deluxe: { item: (O)446, per: 5000, lucky: true }, status: approximate }
  White Cow: { family: Barn, breed: Cow, matures: 5, every: 1, drain: 5, taken: Milk Pail, produce: (O)184, deluxe: { item: (O)186, per: 1200, friendship: 200 }, status: confirmed }
  Brown Cow: { family: Barn, breed: Cow, matures: 5, every: 1, drain: 5, taken: Milk Pail, produce: (O)184, deluxe: { item: (O)186, per: 1200, friendship: 200 }, status: confirmed }
  Goat: { family: Barn, breed: Goat, matures: 5, every: 2, drain: 5, taken: Milk Pail, produce: (O)436, deluxe: { item: (O)438, per: 1200, friendship: 200 }, status: confirmed }
  Sheep: { family: Barn, breed: Sheep, matures: 4, every: 3, soonerFrom: 900, drain: 5, taken: Shears, produce: (O)440, status: approximate }
  Pig: { family: Barn, breed: Pig, matures: 10, every: 1, drain: 5, taken: dug, produce: (O)430, status: approximate }
