# The stones that hold ore or gems. `chance` is that of taking a plain stone's place on those `floors`.
# Floors, experience, the ores' health and the Diamond's chance are confirmed. The rest is approximate.
- { name: Copper Node, health: 3, experience: 5, floors: [2, 39], chance: 0.08, drops: [{ item: Copper Ore, count: [1, 3] }] }
- { name: Iron Node, health: 4, experience: 12, floors: [41, 79], chance: 0.08, drops: [{ item: Iron Ore, count: [1, 3] }] }
- { name: Gold Node, health: 8, experience: 18, floors: [81, 119], chance: 0.08, drops: [{ item: Gold Ore, count: [1, 3] }] }
- { name: Amethyst Node, health: 5, experience: 16, floors: [1, 119], chance: 0.002, drops: [{ item: Amethyst }] }
- { name: Topaz Node, health: 5, experience: 16, floors: [1, 119], chance: 0.002, drops: [{ item: Topaz }] }
- { name: Aquamarine Node, health: 5, experience: 40, floors: [41, 119], chance: 0.0015, drops: [{ item: Aquamarine }] }
- { name: Jade Node, health: 5, experience: 40, floors: [41, 119], chance: 0.0015, drops: [{ item: Jade }] }
- { name: Emerald Node, health: 5, experience: 80, floors: [81, 119], chance: 0.0015, drops: [{ item: Emerald }] }
- { name: Ruby Node, health: 5, experience: 80, floors: [81, 119], chance: 0.0015, drops: [{ item: Ruby }] }
- { name: Diamond Node, health: 10, experience: 150, floors: [51, 119], chance: 0.002, drops: [{ item: Diamond }] }
- name: Mystic Stone
  health: 12
  experience: 50
  floors: [101, 119]
  chance: 0.0001
  drops: [{ item: Iridium Ore, count: [1, 3] }, { item: Gold Ore, count: [1, 4] }, { item: Prismatic Shard, chance: 0.25 }]
