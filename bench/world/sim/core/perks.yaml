# What professions do. `confirmed` and `approximate` mean what they do in rules.yaml.
confirmed:
  # The per cent added to the price of the items or categories in `of`. Where two apply, they multiply.
  markups:
    Rancher: { percent: 20, of: [egg, milk, animal] }
    Tiller: { percent: 10, of: [vegetable, fruit, flower], except: [Spice Berry, Wild Plum, Crystal Fruit, Coconut] }
    Artisan: { percent: 40, of: [artisan] }
    Fisher: { percent: 25, of: [fish, Smoked Fish], replacedBy: Angler }
    Angler: { percent: 50, of: [fish, Smoked Fish] }
    Tapper: { percent: 25, of: [syrup] }
    Blacksmith: { percent: 50, of: [Copper Bar, Iron Bar, Gold Bar, Iridium Bar] }
    Gemologist: { percent: 30, of: [gem, mineral] }
  # For each thing that professions raise, what each adds. Those that the farmer has are summed.
  perks:
    coopCare: { Coopmaster: 1 } # the share more friendship and mood that petting gives
    barnCare: { Shepherd: 1 }
    coopQuality: { Coopmaster: 0.333 } # on the score that decides the quality of produce
    barnQuality: { Shepherd: 0.333 }
    incubationSaved: { Coopmaster: 0.5 }
    woolNightsSaved: { Shepherd: 1 }
    trashSpared: { Mariner: 1 }
    baitSpared: { Luremaster: 1 }
    growthPercent: { Agriculturist: 10 }
    woodShare: { Forester: 0.25 }
    hardwoodChance: { Lumberjack: 0.5 } # of each further piece
    doubleForageChance: { Gatherer: 0.2 }
    forageQuality: { Botanist: 4 }
    ore: { Miner: 1 }
    gemPairChance: { Geologist: 0.5 }
    coalShare: { Prospector: 1 }
    geodeShare: { Excavator: 1 }
    health: { Fighter: 15, Defender: 25 }
    damageShare: { Fighter: 0.1, Brute: 0.15 }
    criticalChanceShare: { Scout: 0.5 }
    criticalDamageShare: { Desperado: 1 }
