# `confirmed` and `approximate` mean what they do in core/rules.yaml.
confirmed:
  treeHits: [10, 8, 6, 4, 2] # by axe tier
  stumpHits: [5, 4, 3, 2, 1]
  treeDrops: [{ item: Wood, min: 12, max: 16 }, { item: Sap, min: 5, max: 5 }]
  treeSeeds: { max: 2, foraging: 1, items: { oak: Acorn, maple: Maple Seed, pine: Pine Cone } }
  stumpDrops: [{ item: Wood, min: 5, max: 9 }, { item: Sap, min: 1, max: 1 }]
  twigDrops: [{ item: Wood, min: 1, max: 1 }]
  stoneDrops: [{ item: Stone, min: 1, max: 1 }]
  seedlingStages: [1, 2] # the saplings that a blade cuts down
  # The first that comes up is the only one.
  weedDrops: [{ item: Fiber, chance: 0.5 }, { item: Mixed Seeds, chance: 0.05 }]
  # A hit takes `clumpDamage` x (the tool's tier + 1) of a clump's health. grounds.ts has the tool that each needs.
  clumpDamage: 0.75
  clumps:
    Large Stump: { health: 10, item: Hardwood, count: 2, experience: 25 }
    Large Log: { health: 20, item: Hardwood, count: 8, experience: 25 }
    Boulder: { health: 10, item: Stone, count: 15, experience: 0 }

approximate:
  experience: { tree: 14, stump: 2, twig: 1, stone: 1 }
  # What removes each in one hit.
  clearedBy:
    weeds: [scythe, weapon, axe, pickaxe, hoe]
    grass: [scythe, weapon]
    stone: [pickaxe]
    twig: [axe]
  coalChance: 0.035
  treeHealth: { tree: 10, stump: 5 }
  # By growth stage, 0 to 4. A seed, stage 0, can be walked over.
  saplings:
    - { health: 1, wood: 0 }
    - { health: 1, wood: 0 }
    - { health: 1, wood: 0 }
    - { health: 5, wood: 4 }
    - { health: 5, wood: 4 }
  # The chance of each on a tile of a new farm's field. Grass grows in square patches instead.
  wildGrowth: { weeds: 0.185, stone: 0.107, twig: 0.056, tree: 0.033, sapling: 0.014 }
  grassPatches: { size: 4, chance: 0.165, density: 0.8 }
