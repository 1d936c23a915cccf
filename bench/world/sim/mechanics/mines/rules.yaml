# The first ten floors of the mines. `confirmed` and `approximate` mean what they do in core/rules.yaml.
confirmed:
  opensOnDay: 5 # of those played
  firstWeapon: Rusty Sword
  copperFromFloor: 2
  rockHealth: { tough: 2, copper: 3 } # a pickaxe takes off 1, and 1 more for each tier
  # A broken rock hides the ladder with the chance base + 1 / rocks left + luck x perLuck, and `noMonsters` more.
  ladder: { base: 0.02, perLuck: 0.2, noMonsters: 0.04, perKill: 0.15 }
  geodeChance: 0.022
  # The gold that is lost is rounded down to a multiple of `step`. At most `stamina` is left.
  knockOut: { leastShare: 0.025, mostShare: 0.125, cap: 15000, step: 100, items: 3, stamina: 2 }
  critical: { chance: 0.02, times: 3 }
  swordDamage: [2, 5]

approximate:
  floors: 10 # The last is bare but for a ladder, which leads nowhere.
  # A cave of this size, with a pillar of random size in each plot of a grid.
  cave: { width: 34, height: 26, plot: 10, pillar: 4 }
  rocks: { least: 24, most: 36, toughChance: 0.15, copperChance: 0.08 }
  copper: { least: 1, most: 3, experience: 5 }
  monstersPerFloor: [2, 5]
  scytheDamage: [1, 1]
  # Monsters act once a beat. A player who is hurt is safe for `mercy`; a burrower stays `up`, then `down`.
  combatTicks: { beat: 12, mercy: 72, up: 96, down: 60, faint: 120 }
  comeRound: { location: Mine, x: 18, y: 9, health: 10 }

# Health, damage and the slime's drops are confirmed. A monster steps every `pace` beats, notices a player
# within `sight` tiles, and is `weight` times as common as one of weight 1. Each drop is drawn by itself.
# `defence` is taken off each blow, which still does 1. It is from an extract from before 1.6.
monsters:
  - name: Green Slime
    status: approximate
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
  - name: Bug
    status: approximate
    health: 1
    defence: 0
    damage: 8
    experience: 1
    moves: patrol
    pace: 2
    sight: 0
    weight: 3
    drops: [{ item: Bug Meat, chance: 0.76 }]
  - name: Duggy
    status: approximate
    health: 40
    defence: 0
    damage: 8 # once it is up. The game's table of monsters says 6, and its code overrides that.
    experience: 10
    moves: burrow
    pace: 1
    sight: 2
    weight: 1
    drops: [{ item: Cherry Bomb, chance: 0.25 }, { item: Geode, chance: 0.25 }]
  - name: Rock Crab
    status: approximate
    health: 30
    defence: 1
    damage: 5
    experience: 4
    moves: chase
    pace: 3
    sight: 3
    weight: 1
    drops: [{ item: Cherry Bomb, chance: 0.4 }, { item: Crab, chance: 0.15 }]
