confirmed:
  desk: [ArchaeologyHouse, 3, 9]
  # By a piece, the recipe that giving it teaches.
  teaches: { Ancient Seed: Ancient Seeds }
  # A reward is earned once the museum has `total` pieces, and so many `minerals` and `artifacts`, and `piece` among
  # them. The game's furniture, rarecrows, key, guide and Stardrop are left out, since nothing here could use them.
  rewards:
    - { total: 5, reward: [Cauliflower Seeds, 9] }
    - { total: 10, reward: [Melon Seeds, 9] }
    - { total: 15, reward: [Starfruit Seeds, 1] }
    - { total: 35, reward: [Pumpkin Seeds, 9] }
    - { total: 70, reward: [Triple Shot Espresso, 3] }
    - { total: 80, reward: ["Warp Totem: Farm", 5] }
    - { total: 90, reward: [Magic Rock Candy, 1] }
    - { minerals: 50, reward: [Crystalarium, 1] }
    - { piece: Ancient Seed, reward: [Ancient Seeds, 1] }
    - { artifacts: 3, piece: Ancient Drum, reward: [Drum Block, 1] }
    - { artifacts: 3, piece: Bone Flute, reward: [Flute Block, 1] }
