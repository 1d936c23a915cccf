# `confirmed` and `approximate` mean what they do in core/rules.yaml.
confirmed:
  quality: { gold: 0.01, goldPerLevel: 0.02, silverCap: 0.75 }
  soilRevertChance: 0.1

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
