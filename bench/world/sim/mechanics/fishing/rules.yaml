# `confirmed` and `approximate` mean what they do in core/rules.yaml.
confirmed:
  castStamina: { base: 8, perLevel: 0.1 }
  tooTiredToCast: 1 # The farmer needs more stamina than this. A companion needs only some.
  # The wait is even from `least` to `most` less `perLevel` a level, times `first`, and at least `floor`.
  biteMs: { least: 600, most: 30000, perLevel: 250, first: 0.75, floor: 500 }

approximate:
  fishingTicks: { cast: 28, reel: 360, lift: 60 } # A fish is reeled; trash is only lifted out.
  biteChance: { perLevel: 0.02, most: 0.9 } # added to a fish's own `chance`, and the cap on the sum
  missChance: { perDifficulty: 0.006, perLevel: 0.03 }
  catchExperience: { base: 3, difficultyPerPoint: 3 }
  trash: [Trash, Driftwood, Broken Glasses, Broken CD, Soggy Newspaper, Joja Cola]

# The fish that are about are tried in a random order, each with its `chance`. If none bites, trash does.
# Without `seasons`, `hours` (from, and before) or `weather`, any will do.
fish:
  - { name: Sunfish, maps: [Town, Forest], seasons: [spring, summer], hours: [600, 1900], weather: dry, difficulty: 30, chance: 0.45, status: approximate }
  - { name: Smallmouth Bass, maps: [Town, Forest], seasons: [spring, fall], difficulty: 28, chance: 0.45, status: approximate }
  - { name: Bream, maps: [Town, Forest], hours: [1800, 2600], difficulty: 35, chance: 0.45, status: approximate }
  - { name: Catfish, maps: [Town, Forest], seasons: [spring, fall], hours: [600, 2400], weather: wet, difficulty: 75, chance: 0.4, status: approximate }
  - { name: Rainbow Trout, maps: [Town, Forest, Mountain], seasons: [summer], hours: [600, 1900], weather: dry, difficulty: 45, chance: 0.35, status: approximate }
  - { name: Perch, maps: [Town, Forest, Mountain], seasons: [winter], difficulty: 35, chance: 0.45, status: approximate }
  - { name: Chub, maps: [Forest, Mountain], difficulty: 35, chance: 0.45, status: approximate }
  - { name: Carp, maps: [Mountain], seasons: [spring, summer, fall], difficulty: 15, chance: 0.45, status: approximate }
  - { name: Largemouth Bass, maps: [Mountain], hours: [600, 1900], difficulty: 50, chance: 0.4, status: approximate }
  - { name: Anchovy, maps: [Beach], seasons: [spring, fall], difficulty: 30, chance: 0.25, status: approximate }
  - { name: Sardine, maps: [Beach], seasons: [spring, fall, winter], hours: [600, 1900], difficulty: 30, chance: 0.65, status: approximate }
  - { name: Herring, maps: [Beach], seasons: [spring, winter], difficulty: 25, chance: 0.45, status: approximate }
  - { name: Tuna, maps: [Beach], seasons: [summer, winter], hours: [600, 1900], difficulty: 70, chance: 0.15, status: approximate }
  - { name: Tilapia, maps: [Beach], seasons: [summer, fall], hours: [600, 1400], difficulty: 50, chance: 0.35, status: approximate }
