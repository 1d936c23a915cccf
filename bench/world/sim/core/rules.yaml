# A confirmed rule was seen in a 1.6 data extract, a real save, a live bot's readings or the wiki.
# An approximate one is an inference, a simplification or from an older source. None was run against the game.
confirmed:
  start:
    money: 500
    stamina: 270
    health: 100
    slots: 12
    tools: [Axe, Hoe, Watering Can, Pickaxe, Scythe]
  stackSize: 999
  canCapacity: [40, 55, 70, 85, 100] # by tier
  swingStamina: { base: 2, perLevel: 0.1 }
  collapse: { time: 2600, stamina: -15, feeShare: 0.1, feeCap: 1000 }
  # Shares of full stamina that the morning lacks. Each step is ten minutes past the hour.
  sleepLoss: { perStep: 0.025, atOne: 0.25, atTwo: 0.5, exhausted: 0.5 }
  rainChance:
    spring: { base: 0.183, perDay: 0 }
    summer: { base: 0.12, perDay: 0.003 }
    fall: { base: 0.183, perDay: 0 }
    winter: { base: 0, perDay: 0 }
  fixedWeather:
    - { season: spring, day: 1, weather: sun }
    - { season: summer, day: 1, weather: sun }
    - { season: fall, day: 1, weather: sun }
    - { season: winter, day: 1, weather: sun }
    - { season: summer, day: 13, weather: storm }
    - { season: summer, day: 26, weather: storm }
  levelExperience: [100, 380, 770, 1300, 2150, 3300, 4800, 6900, 10000, 15000]
  pricePerQuality: 0.25
  dailyLuck: 0.1 # at most, either way

approximate:
  # Stamina for a point of edibility, which each step of quality raises by 1; and health for a point of stamina.
  food: { stamina: 2.5, health: 0.45 }
  # Ticks to cross a tile: running, through grass or a crop, and exhausted.
  stepTicks: { run: 12, slowed: 15, exhausted: 29 }
  actionTicks: { swing: 29, water: 41, slash: 24, sow: 1, harvest: 24, interact: 1, menu: 1, warp: 30, night: 120, eat: 153, charge: 36 }
  # A point of speed is added to `runSpeed`, and a point of attack adds `damagePerAttack` to a blow.
  buffs: { runSpeed: 5, damagePerAttack: 3 }
  firstDays: [sun, sun, rain, sun]
  snowChance: 0.63
