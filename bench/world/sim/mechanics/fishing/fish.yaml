# What bites, and where. `waters` are those of rules.yaml: `town` is the river in Town, `river` and `pond` are
# the Forest's, `lake` is the Mountain's, `sea` is the Beach's, and the last three are in the mines.
# Without `seasons`, `hours` (each from, and
# before) or `weather`, any will do.
#
# The rows that are about are tried in a random order, and if none bites, trash does. A row bites with its
# `chance`, less `shallow` of that for each zone short of `zone`, plus the level's bonus. A row with no
# `difficulty` is no fish: it is lifted out without a fight, and has no quality.
#
# Places, times and difficulties are those of 1.6. The chances are from listings of the game's data for 1.4 and
# 1.5, of which only a few rows could be compared with 1.6, and so every row is approximate.
- { name: Sunfish, waters: [town, river], seasons: [spring, summer], hours: [[600, 1900]], weather: dry, difficulty: 30, chance: 0.45, zone: 1, shallow: 0.1, status: approximate }
- { name: Smallmouth Bass, waters: [town, pond], seasons: [spring, fall], difficulty: 28, chance: 0.45, zone: 1, shallow: 0.1, status: approximate }
- { name: Bream, waters: [town, river], hours: [[1800, 2600]], difficulty: 35, chance: 0.45, zone: 1, shallow: 0.1, status: approximate }
- { name: Shad, waters: [town, river], seasons: [spring, summer, fall], hours: [[900, 2600]], weather: wet, difficulty: 45, chance: 0.35, zone: 2, shallow: 0.2, status: approximate }
- { name: Catfish, waters: [town, river], seasons: [spring, fall, winter], hours: [[600, 2400]], weather: wet, difficulty: 75, chance: 0.4, zone: 4, shallow: 0.1, status: approximate }
- { name: Salmon, waters: [town, river], seasons: [fall], hours: [[600, 1900]], difficulty: 50, chance: 0.4, zone: 3, shallow: 0.2, status: approximate }
- { name: Tiger Trout, waters: [town, river], seasons: [fall, winter], hours: [[600, 1900]], difficulty: 60, chance: 0.2, zone: 3, shallow: 0.1, status: approximate }
- { name: Pike, waters: [town, river, pond], seasons: [summer, winter], difficulty: 60, chance: 0.4, zone: 3, shallow: 0.15, status: approximate }
- { name: Dorado, waters: [river], seasons: [summer], hours: [[600, 1900]], difficulty: 78, chance: 0.15, zone: 3, shallow: 0.1, status: approximate }
- { name: Rainbow Trout, waters: [town, river, lake], seasons: [summer], hours: [[600, 1900]], weather: dry, difficulty: 45, chance: 0.35, zone: 2, shallow: 0.3, status: approximate }
- { name: Lingcod, waters: [town, river, lake], seasons: [winter], difficulty: 85, chance: 0.3, zone: 3, shallow: 0.05, status: approximate }
- { name: Walleye, waters: [town, river, pond, lake], seasons: [fall, winter], hours: [[1200, 2600]], weather: wet, difficulty: 45, chance: 0.4, zone: 2, shallow: 0.15, status: approximate }
- { name: Perch, waters: [town, river, pond, lake], seasons: [winter], difficulty: 35, chance: 0.45, zone: 1, shallow: 0.1, status: approximate }
- { name: Chub, waters: [river, lake], difficulty: 35, chance: 0.45, zone: 1, shallow: 0.1, status: approximate }
- { name: Midnight Carp, waters: [pond, lake], seasons: [fall, winter], hours: [[2200, 2600]], difficulty: 55, chance: 0.33, zone: 1, shallow: 0.1, status: approximate }
- { name: Carp, waters: [lake], seasons: [spring, summer, fall], difficulty: 15, chance: 0.45, zone: 1, shallow: 0.1, status: approximate }
- { name: Bullhead, waters: [lake], difficulty: 46, chance: 0.35, zone: 2, shallow: 0.2, status: approximate }
- { name: Largemouth Bass, waters: [lake], hours: [[600, 1900]], difficulty: 50, chance: 0.4, zone: 3, shallow: 0.2, status: approximate }
- { name: Sturgeon, waters: [lake], seasons: [summer, winter], hours: [[600, 1900]], difficulty: 78, chance: 0.35, zone: 3, shallow: 0.2, status: approximate }
- { name: Herring, waters: [sea], seasons: [spring, winter], difficulty: 25, chance: 0.45, zone: 1, shallow: 0.1, status: approximate }
- { name: Anchovy, waters: [sea], seasons: [spring, fall], difficulty: 30, chance: 0.25, zone: 1, shallow: 0.3, status: approximate }
- { name: Sardine, waters: [sea], seasons: [spring, fall, winter], hours: [[600, 1900]], difficulty: 30, chance: 0.65, zone: 1, shallow: 0.1, status: approximate }
- { name: Red Snapper, waters: [sea], seasons: [summer, fall, winter], hours: [[600, 1900]], weather: wet, difficulty: 40, chance: 0.45, zone: 2, shallow: 0.1, status: approximate }
- { name: Sea Cucumber, waters: [sea], seasons: [fall, winter], hours: [[600, 1900]], difficulty: 40, chance: 0.25, zone: 3, shallow: 0.25, status: approximate }
- { name: Flounder, waters: [sea], seasons: [spring, summer], hours: [[600, 2000]], difficulty: 50, chance: 0.15, zone: 2, shallow: 0.05, status: approximate }
- { name: Halibut, waters: [sea], seasons: [spring, summer, winter], hours: [[600, 1100], [1900, 2600]], difficulty: 50, chance: 0.4, zone: 3, shallow: 0.2, status: approximate }
- { name: Tilapia, waters: [sea], seasons: [summer, fall], hours: [[600, 1400]], difficulty: 50, chance: 0.4, zone: 3, shallow: 0.2, status: approximate }
- { name: Red Mullet, waters: [sea], seasons: [summer, winter], hours: [[600, 1900]], difficulty: 55, chance: 0.4, zone: 2, shallow: 0.15, status: approximate }
- { name: Albacore, waters: [sea], seasons: [fall, winter], hours: [[600, 1100], [1800, 2600]], difficulty: 60, chance: 0.3, zone: 3, shallow: 0.15, status: approximate }
- { name: Tuna, waters: [sea], seasons: [summer, winter], hours: [[600, 1900]], difficulty: 70, chance: 0.15, zone: 3, shallow: 0.55, status: approximate }
- { name: Eel, waters: [sea], seasons: [spring, fall], hours: [[1600, 2600]], weather: wet, difficulty: 70, chance: 0.55, zone: 3, shallow: 0.1, status: approximate }
- { name: Squid, waters: [sea], seasons: [winter], hours: [[1800, 2600]], difficulty: 75, chance: 0.35, zone: 3, shallow: 0.3, status: approximate }
- { name: Pufferfish, waters: [sea], seasons: [summer], hours: [[1200, 1600]], weather: dry, difficulty: 80, chance: 0.3, zone: 4, shallow: 0.5, status: approximate }
- { name: Super Cucumber, waters: [sea], seasons: [summer, fall], hours: [[1800, 2600]], difficulty: 80, chance: 0.1, zone: 4, shallow: 0.25, status: approximate }
- { name: Octopus, waters: [sea], seasons: [summer], hours: [[600, 1300]], difficulty: 95, chance: 0.1, zone: 5, shallow: 0.08, status: approximate }
- { name: Ghostfish, waters: [cavern, ice], difficulty: 50, chance: 0.3, zone: 2, shallow: 0.3, status: approximate }
- { name: White Algae, waters: [cavern, ice], chance: 0.3, status: approximate }
- { name: Green Algae, waters: [town, river, pond, lake, cavern, ice], chance: 0.3, status: approximate }
- { name: Seaweed, waters: [sea], chance: 0.3, status: approximate }
- { name: River Jelly, waters: [town, river, pond, lake], chance: 0.05, fixed: true, status: approximate }
- { name: Sea Jelly, waters: [sea], chance: 0.05, fixed: true, status: approximate }
- { name: Cave Jelly, waters: [cavern, ice, lava], chance: 0.05, fixed: true, status: approximate }

# A `rare` fish is tried before the rest, with bonuses of its own.
- { name: Stonefish, waters: [cavern], difficulty: 65, chance: 0.03, rare: { perLevel: 0.004, perZone: 0.001 }, status: approximate }
- { name: Ice Pip, waters: [ice], difficulty: 85, chance: 0.024, rare: { perLevel: 0.0036, perZone: 0.0009 }, status: approximate }
- { name: Lava Eel, waters: [lava], difficulty: 90, chance: 0.018, rare: { perLevel: 0.0032, perZone: 0.0008 }, status: approximate }

# A `fixed` chance takes no bonus. A `legendary` fish is tried before the rest, needs its level and the whole of
# its zone, and is landed once in a game.
- { name: Legend, waters: [lake], seasons: [spring], weather: wet, difficulty: 110, chance: 0.1, fixed: true, zone: 5, legendary: { level: 10 }, status: approximate }
