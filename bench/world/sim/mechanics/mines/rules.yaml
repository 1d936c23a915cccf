# The mines. `confirmed` and `approximate` mean what they do in core/rules.yaml.
confirmed:
  opensOnDay: 5 # of those played
  firstWeapon: Rusty Sword
  # From each floor on: a plain stone's health, and what lies in and among the stones.
  # A pickaxe takes off 1, and 1 more for each tier.
  bands:
    - { from: 1, health: 1, ore: Copper Ore, geode: Geode, crystal: Earth Crystal }
    - { from: 40, health: 3, ore: Iron Ore, geode: Frozen Geode, crystal: Frozen Tear }
    - { from: 80, health: 4, ore: Gold Ore, geode: Magma Geode, crystal: Fire Quartz }
  toughRock: { health: 2, experience: 3 } # in the first band
  oreExperience: 5 # for a plain stone that holds coal or ore
  # A broken rock hides the ladder with the chance base + 1 / rocks left + luck x perLuck, and `noMonsters` more.
  ladder: { base: 0.02, perLuck: 0.2, noMonsters: 0.04, perKill: 0.15 }
  openLadders: [12, 52, 92]
  geodeChance: 0.022
  # Every tenth floor is bare but for its chest, which is filled once in a game.
  chests:
    10: Leather Boots
    20: Steel Smallsword
    40: Slingshot
    50: Tundra Boots
    60: Crystal Dagger
    70: Master Slingshot
    80: Firewalker Boots
    90: Obsidian Edge
    110: Space Boots
  stardrop: { floor: 100, stamina: 34 }
  # Counted from the top of each band.
  infestable: [[6, 9], [11, 14], [16, 18], [21, 24], [26, 29]]
  # The gold that is lost is rounded down to a multiple of `step`. At most `stamina` is left.
  knockOut: { leastShare: 0.025, mostShare: 0.125, cap: 15000, step: 100, items: 3, stamina: 2 }
  neverLost: [Galaxy Sword]
  # Each combat level adds this to the most health overnight, but for those that bring a profession.
  healthPerLevel: { health: 5, except: [5, 10] }
  # A hoe finds at most one thing in a tile of dirt. `ore` and `geode` are the band's own.
  dirt:
    ore: 0.0133
    geode: 0.0051
    finds:
      - { item: Cave Carrot, chance: 0.0503 }
      - { item: Clay, chance: 0.0468 }
      - { item: Stone, chance: 0.0133 }
      - { item: Omni Geode, chance: 0.0017 }
      - { item: Mixed Seeds, chance: 0.0016 }
      - { item: Dwarf Scroll I, chance: 0.0016 }
      - { item: Rusty Spoon, chance: 0.0016 }
      - { item: Rusty Cog, chance: 0.0016 }
      - { item: Skeletal Tail, chance: 0.0016 }
      - { item: Strange Doll, chance: 0.0006 }
      - { item: Dwarvish Helm, chance: 0.001, floors: [1, 39] }
      - { item: Dwarf Scroll II, chance: 0.001, floors: [1, 39] }
      - { item: Dwarf Gadget, chance: 0.001, floors: [40, 79] }
      - { item: Gold Bar, chance: 0.001, floors: [40, 79] }
      - { item: Dwarf Scroll IV, chance: 0.002, floors: [80, 120] }

approximate:
  pond: { floors: [20, 60, 100], size: 9 } # The floors are the game's, and the square is ours.
  # A cave of this size, with a pillar of random size in each plot of a grid, and one patch of dirt.
  cave: { width: 34, height: 26, plot: 10, pillar: 4, dirtWidth: 8, dirtHeight: 5 }
  rocks: { least: 24, most: 36, toughChance: 0.15 }
  # What a plain stone may hold besides its Stone and its band's geode. Each is drawn by itself.
  rockFinds: { coal: 0.035, ore: 0.05, omniGeode: 0.005, omniFromFloor: 21 }
  # What lies on a floor is the band's crystal with `crystal`, else the first of `others` that comes up, else `usual`.
  pickups:
    perFloor: [0, 2]
    crystal: 0.25
    others:
      - { item: Purple Mushroom, chance: 0.05, floors: [81, 119] }
      - { item: Red Mushroom, chance: 0.1, floors: [21, 39] }
      - { item: Red Mushroom, chance: 0.1, floors: [81, 119] }
    usual: Quartz
  monstersPerFloor: [2, 5]
  # An infested floor has no stones, and its ladder opens when the last monster falls.
  infested: { chance: 0.044, monsters: [6, 10] }
  scytheDamage: [1, 1]
  # The sword's and the club's ticks and `perSpeed` are confirmed. No swing is quicker than `least`.
  swingTicks: { sword: 24, club: 43, dagger: 12, perSpeed: 2.4, least: 12 }
  critical: { times: 3, powerPerTime: 50 }
  # For each tile of a bomb's radius: its damage to monsters and to players, and the radius that it digs.
  blast: { monsters: [6, 8], players: 3, digs: 0.5 }
  # Monsters act once a beat. A player who is hurt is safe for `mercy`; a burrower stays `up`, then `down`.
  combatTicks: { beat: 12, mercy: 72, up: 96, down: 60, faint: 120 }
  comeRound: { location: Mine, x: 18, y: 9, health: 10 }
