# `confirmed` and `approximate` mean what they do in core/rules.yaml.
confirmed:
  quality: { gold: 0.01, goldPerLevel: 0.02, silverCap: 0.75 }
  # Each `grade` of fertilizer adds share x (level + plus) / per to the chance of gold.
  fertilizedGold: { share: 0.2, plus: 2, per: 12 }
  soilRevertChance: 0.1
  # One with a `grade` must go in before the seed sprouts. `retains` is the chance that the soil stays wet.
  fertilizers:
    Basic Fertilizer: { grade: 1 }
    Quality Fertilizer: { grade: 2 }
    Basic Retaining Soil: { retains: 0.33 }
    Quality Retaining Soil: { retains: 0.66 }
    Speed-Gro: { growthPercent: 10 }
    Deluxe Speed-Gro: { growthPercent: 25 }
  # Each grows into one of its `forage`, which is then picked up. Crows leave them alone.
  wildSeeds:
    Spring Seeds: { season: spring, days: 7, forage: [Wild Horseradish, Daffodil, Leek, Dandelion] }
    Summer Seeds: { season: summer, days: 7, forage: [Spice Berry, Grape, Sweet Pea] }
    Fall Seeds: { season: fall, days: 7, forage: [Common Mushroom, Wild Plum, Hazelnut, Blackberry] }
    Winter Seeds: { season: winter, days: 7, forage: [Winter Root, Crystal Fruit, Snow Yam, Crocus] }

approximate:
  # A harvest gives scale x ln(perGold x price + 1).
  harvestExperience: { scale: 16, perGold: 0.018 }
  # What removes a crop in one hit.
  cropClearedBy: { live: [axe, pickaxe], dead: [scythe, axe, pickaxe] }
  mixedSeeds:
    spring: [Parsnip, Potato, Cauliflower]
    summer: [Corn, Hot Pepper, Radish, Wheat]
    fall: [Artichoke, Corn, Eggplant, Pumpkin]
    winter: []
