# What the shops sell besides goods.
confirmed:
  backpacks:
    - { name: Large Pack, slots: 24, price: 2000 }
    - { name: Deluxe Pack, slots: 36, price: 10000 }
  upgrades:
    days: 2
    bars: 5
    tiers:
      - { bar: Copper Bar, price: 2000 }
      - { bar: Iron Bar, price: 5000 }
      - { bar: Gold Bar, price: 10000 }
      - { bar: Iridium Bar, price: 25000 }
  membership: { name: Joja Membership, price: 5000, flag: JojaMember }
  projects:
    - { name: Minecarts Project, price: 15000, flag: jojaBoilerRoom, room: Boiler Room }
    - { name: Panning Project, price: 20000, flag: jojaFishTank, room: Fish Tank }
    - { name: Bridge Project, price: 25000, flag: jojaCraftsRoom, room: Crafts Room }
    - { name: Greenhouse Project, price: 35000, flag: jojaPantry, room: Pantry }
    - { name: Bus Project, price: 40000, flag: jojaVault, room: Vault }
  geodePrice: 25
  # What a geode holds. Within a list, each entry is as likely as the next.
  geodeOdds: { minerals: 0.5, ores: 0.25, Stone: 0.125, Clay: 0.0625, crystals: 0.0625 }
  # How much ore or stone, and the chance of each amount.
  geodeAmounts: { 1: 0.297, 3: 0.297, 5: 0.297, 10: 0.099, 20: 0.01 }
  geodes:
    Geode:
      crystals: [Earth Crystal]
      ores: [Copper Ore, { item: Iron Ore, floor: 26, otherwise: Copper Ore }, Coal]
      minerals: [Alamite, Calcite, Jamborite, Jagoite, Malachite, Nekoite, Orpiment, Petrified Slime, Thunder Egg, Celestine, Sandstone, Granite, Limestone, Mudstone, Slate, Dwarvish Helm]
    Frozen Geode:
      crystals: [Frozen Tear]
      ores: [Copper Ore, Iron Ore, Coal, { item: Gold Ore, floor: 76, otherwise: Iron Ore }]
      minerals: [Aerinite, Esperite, Fluorapatite, Geminite, Kyanite, Lunarite, Pyrite, Ocean Stone, Ghost Crystal, Opal, Marble, Soapstone, Hematite, Fairy Stone, Ancient Drum]
    Magma Geode:
      crystals: [Fire Quartz]
      ores: [Copper Ore, Iron Ore, Coal, Gold Ore, { item: Iridium Ore, halved: true }]
      minerals: [Bixite, Baryte, Dolomite, Helvite, Neptunite, Lemon Stone, Tigerseye, Jasper, Fire Opal, Basalt, Obsidian, Star Shards, Dwarf Gadget]
    Omni Geode:
      crystals: [Fire Quartz, Frozen Tear, Earth Crystal]
      ores: [Copper Ore, Iron Ore, Coal, Gold Ore, { item: Iridium Ore, halved: true }]
      # In place of a mineral, once so many geodes have been opened.
      rare: { item: Prismatic Shard, chance: 0.008, after: 15 }
      minerals: [Alamite, Calcite, Jamborite, Jagoite, Malachite, Nekoite, Orpiment, Petrified Slime, Thunder Egg, Celestine, Sandstone, Granite, Limestone, Mudstone, Slate, Aerinite, Esperite, Fluorapatite, Geminite, Kyanite, Lunarite, Pyrite, Ocean Stone, Ghost Crystal, Opal, Marble, Soapstone, Hematite, Fairy Stone, Bixite, Baryte, Dolomite, Helvite, Neptunite, Lemon Stone, Tigerseye, Jasper, Fire Opal, Basalt, Obsidian, Star Shards, Dwarvish Helm, Dwarf Gadget, Ancient Drum]

approximate:
  # In the game Clint brings it to the farmhouse door, and only on a morning when the farmer comes out early.
  firstOre: { item: Copper Ore, recipe: Furnace }
