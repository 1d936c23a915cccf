# Health, damage, experience, floors and drops are confirmed. `defence` is taken off each blow, which still does 1.
# Each drop is drawn by itself. The Duggy's damage is what it does once it is up: the game's table says 6, and its
# code overrides that.
#
# How they move is approximate. A monster steps every `pace` beats, notices a player within `sight` tiles, and is
# `weight` times as common as one of weight 1. One that flies chases over stones.
- name: Green Slime
  floors: [1, 29]
  health: 24
  defence: 1
  damage: 5
  experience: 3
  moves: chase
  pace: 3
  sight: 6
  weight: 5
  drops:
    - { item: Slime, chance: 0.75 }
    - { item: Slime, chance: 0.05 }
    - { item: Sap, chance: 0.15 }
    - { item: Green Algae, chance: 0.1 }
    - { item: Amethyst, chance: 0.015 }
    - { item: Dwarf Scroll I, chance: 0.005 }
    - { item: Dwarf Scroll IV, chance: 0.001 }
- name: Bug
  floors: [1, 39]
  health: 1
  defence: 0
  damage: 8
  experience: 1
  moves: patrol
  pace: 2
  sight: 0
  weight: 3
  drops:
    - { item: Bug Meat, chance: 0.76 }
    - { item: White Algae, chance: 0.02 }
    - { item: Ancient Seed, chance: 0.005 }
    - { item: Dwarf Scroll I, chance: 0.005 }
    - { item: Dwarf Scroll IV, chance: 0.001 }
- name: Duggy
  floors: [6, 29]
  health: 40
  defence: 0
  damage: 8
  experience: 10
  moves: burrow
  pace: 1
  sight: 2
  weight: 1
  drops:
    - { item: Cherry Bomb, chance: 0.25 }
    - { item: Geode, chance: 0.25 }
    - { item: Earth Crystal, chance: 0.1 }
    - { item: Yam, chance: 0.03 }
    - { item: Chewing Stick, chance: 0.02 }
    - { item: Diamond, chance: 0.01 }
    - { item: Dwarf Scroll I, chance: 0.005 }
    - { item: Dwarf Scroll IV, chance: 0.001 }
- name: Rock Crab
  floors: [1, 29]
  health: 30
  defence: 1
  damage: 5
  experience: 4
  moves: chase
  pace: 3
  sight: 3
  weight: 1
  drops:
    - { item: Cherry Bomb, chance: 0.4 }
    - { item: Crab, chance: 0.15 }
    - { item: Dwarf Scroll I, chance: 0.005 }
    - { item: Dwarf Scroll IV, chance: 0.001 }
- name: Grub
  floors: [11, 29]
  health: 20
  defence: 0
  damage: 4
  experience: 2
  moves: chase
  pace: 6
  sight: 5
  weight: 4
  drops:
    - { item: Bug Meat, chance: 0.6 }
    - { item: Rice Shoot, chance: 0.05 }
    - { item: Rice Shoot, chance: 0.05 }
    - { item: White Algae, chance: 0.02 }
    - { item: Ancient Seed, chance: 0.005 }
    - { item: Dwarf Scroll I, chance: 0.005 }
    - { item: Dwarf Scroll IV, chance: 0.001 }
- name: Cave Fly
  floors: [11, 29]
  health: 22
  defence: 1
  damage: 6
  experience: 10
  moves: fly
  pace: 2
  sight: 8
  weight: 2
  drops:
    - { item: Bug Meat, chance: 0.9 }
    - { item: White Algae, chance: 0.02 }
    - { item: Ancient Seed, chance: 0.005 }
    - { item: Dwarf Scroll I, chance: 0.005 }
    - { item: Dwarf Scroll IV, chance: 0.001 }
- name: Bat
  floors: [31, 39]
  health: 24
  defence: 1
  damage: 6
  experience: 3
  moves: fly
  pace: 2
  sight: 6
  weight: 3
  drops:
    - { item: Bat Wing, chance: 0.94, count: [1, 2] }
    - { item: Bomb, chance: 0.02 }
    - { item: Rare Disc, chance: 0.001 }
    - { item: Dwarf Scroll I, chance: 0.005 }
    - { item: Dwarf Scroll IV, chance: 0.001 }
- name: Stone Golem
  floors: [31, 39]
  health: 45
  defence: 5
  damage: 5
  experience: 5
  moves: chase
  pace: 3
  sight: 3
  weight: 3
  drops:
    - { item: Stone, chance: 0.9 }
    - { item: Coal, chance: 0.1 }
    - { item: Iron Ore, chance: 0.1 }
    - { item: Quartz, chance: 0.1 }
    - { item: Dwarf Scroll I, chance: 0.005 }
    - { item: Dwarf Scroll IV, chance: 0.001 }
- name: Frost Jelly
  floors: [41, 79]
  health: 106
  defence: 0
  damage: 7
  experience: 6
  moves: chase
  pace: 3
  sight: 6
  weight: 3
  drops:
    - { item: Slime, chance: 0.75 }
    - { item: Sap, chance: 0.5 }
    - { item: Winter Root, chance: 0.08 }
    - { item: Jade, chance: 0.02 }
    - { item: Dwarf Scroll III, chance: 0.015 }
    - { item: Dwarf Scroll II, chance: 0.005 }
    - { item: Dwarf Scroll IV, chance: 0.001 }
- name: Frost Bat
  floors: [41, 79]
  health: 36
  defence: 1
  damage: 7
  experience: 7
  moves: fly
  pace: 2
  sight: 6
  weight: 2
  drops:
    - { item: Bat Wing, chance: 0.95, count: [1, 2] }
    - { item: Bomb, chance: 0.02 }
    - { item: Rare Disc, chance: 0.001 }
    - { item: Dwarf Scroll II, chance: 0.005 }
    - { item: Dwarf Scroll IV, chance: 0.001 }
- name: Dust Sprite
  floors: [41, 79]
  health: 40
  defence: 2
  damage: 6
  experience: 2
  moves: chase
  pace: 2
  sight: 5
  weight: 5
  drops:
    - { item: Coal, chance: 0.5 }
    - { item: Crystal Fruit, chance: 0.02 }
    - { item: Frozen Tear, chance: 0.02 }
    - { item: Coffee Bean, chance: 0.01 }
    - { item: Gold Bar, chance: 0.001 }
    - { item: Dwarf Scroll II, chance: 0.005 }
    - { item: Dwarf Scroll IV, chance: 0.001 }
- name: Ghost
  floors: [51, 79]
  health: 96
  defence: 3
  damage: 10
  experience: 15
  moves: fly
  pace: 4
  sight: 40
  weight: 1
  drops:
    - { item: Solar Essence, chance: 0.95 }
    - { item: Solar Essence, chance: 0.1 }
    - { item: Gold Ore, chance: 0.2, count: [1, 3] }
    - { item: Ghostfish, chance: 0.08 }
    - { item: Refined Quartz, chance: 0.08 }
    - { item: Dwarf Scroll II, chance: 0.005 }
    - { item: Dwarf Scroll IV, chance: 0.001 }
- name: Skeleton
  floors: [71, 79]
  health: 140
  defence: 1
  damage: 10
  experience: 8
  moves: chase
  pace: 3
  sight: 8
  weight: 5
  drops:
    - { item: Bone Fragment, chance: 0.5 }
    - { item: Bone Fragment, chance: 0.4 }
    - { item: Bone Fragment, chance: 0.2 }
    - { item: Bone Sword, chance: 0.04 }
    - { item: Prehistoric Scapula, chance: 0.005 }
- name: Red Sludge
  floors: [81, 119]
  health: 205
  defence: 0
  damage: 16
  experience: 10
  moves: chase
  pace: 3
  sight: 6
  weight: 3
  drops:
    - { item: Slime, chance: 0.8 }
    - { item: Sap, chance: 0.5 }
    - { item: White Algae, chance: 0.1 }
    - { item: Coal, chance: 0.1, count: [1, 3] }
    - { item: Diamond, chance: 0.01 }
    - { item: Dwarf Scroll III, chance: 0.005 }
    - { item: Dwarf Scroll IV, chance: 0.001 }
- name: Lava Bat
  floors: [81, 119]
  health: 80
  defence: 1
  damage: 15
  experience: 15
  moves: fly
  pace: 2
  sight: 6
  weight: 2
  drops:
    - { item: Bat Wing, chance: 0.97, count: [1, 2] }
    - { item: Bomb, chance: 0.02 }
    - { item: Rare Disc, chance: 0.001 }
    - { item: Dwarf Scroll III, chance: 0.005 }
    - { item: Dwarf Scroll IV, chance: 0.001 }
- name: Lava Crab
  floors: [81, 119]
  health: 120
  defence: 3
  damage: 15
  experience: 12
  moves: chase
  pace: 2
  sight: 3
  weight: 1
  drops:
    - { item: Bomb, chance: 0.4 }
    - { item: Crab, chance: 0.25 }
    - { item: Dwarf Scroll III, chance: 0.005 }
    - { item: Dwarf Scroll IV, chance: 0.001 }
- name: Shadow Brute
  floors: [81, 119]
  health: 160
  defence: 2
  damage: 18
  experience: 15
  moves: chase
  pace: 2
  sight: 8
  weight: 2
  drops:
    - { item: Void Essence, chance: 0.75 }
    - { item: Void Essence, chance: 0.1 }
    - { item: Strange Bun, chance: 0.04 }
    - { item: Coal, chance: 0.1, count: [1, 3] }
    - { item: Copper Bar, chance: 0.04 }
    - { item: Iron Bar, chance: 0.02 }
    - { item: Gold Bar, chance: 0.01 }
    - { item: Iridium Bar, chance: 0.002 }
    - { item: Prismatic Shard, chance: 0.0005 }
    - { item: Rare Disc, chance: 0.003 }
    - { item: Dwarf Scroll III, chance: 0.005 }
    - { item: Dwarf Scroll IV, chance: 0.001 }
- name: Shadow Shaman
  floors: [81, 119]
  health: 80
  defence: 2
  damage: 17
  experience: 15
  moves: chase
  pace: 2
  sight: 8
  weight: 2
  drops:
    - { item: Void Essence, chance: 0.75 }
    - { item: Void Essence, chance: 0.2 }
    - { item: Coal, chance: 0.1, count: [1, 3] }
    - { item: Copper Bar, chance: 0.04 }
    - { item: Iron Bar, chance: 0.02 }
    - { item: Gold Bar, chance: 0.01 }
    - { item: Iridium Bar, chance: 0.002 }
    - { item: Prismatic Shard, chance: 0.0005 }
    - { item: Rare Disc, chance: 0.003 }
    - { item: Dwarf Scroll III, chance: 0.005 }
    - { item: Dwarf Scroll IV, chance: 0.001 }
- name: Metal Head
  floors: [81, 119]
  health: 40
  defence: 8
  damage: 15
  experience: 6
  moves: chase
  pace: 3
  sight: 6
  weight: 2
  drops:
    - { item: Solar Essence, chance: 0.65 }
    - { item: Coal, chance: 0.1 }
    - { item: Copper Ore, chance: 0.1 }
    - { item: Copper Ore, chance: 0.1 }
    - { item: Iron Ore, chance: 0.1 }
    - { item: Iron Ore, chance: 0.1 }
    - { item: Dwarf Scroll III, chance: 0.005 }
    - { item: Dwarf Scroll IV, chance: 0.001 }
- name: Squid Kid
  floors: [91, 119]
  health: 1
  defence: 2
  damage: 18
  experience: 15
  moves: fly
  pace: 2
  sight: 6
  weight: 1
  drops:
    - { item: Solar Essence, chance: 0.75 }
    - { item: Squid Ink, chance: 0.2 }
    - { item: Bomb, chance: 0.1 }
    - { item: Mega Bomb, chance: 0.05 }
    - { item: Gold Bar, chance: 0.05 }
    - { item: Dwarf Scroll III, chance: 0.005 }
    - { item: Dwarf Scroll IV, chance: 0.001 }
