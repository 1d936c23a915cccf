# `confirmed` and `approximate` mean what they do in core/rules.yaml. fish.yaml has what bites.
confirmed:
  castStamina: { base: 8, perLevel: 0.1 }
  tooTiredToCast: 1 # The farmer needs more stamina than this. A companion needs only some.
  # The wait is even from `least` to `most` less `perLevel` a level, times `first`, and at least `floor`.
  biteMs: { least: 600, most: 30000, perLevel: 250, first: 0.75, floor: 500 }
  # A fish's size is zone / 5 * (an even level, from the player's up to 10, + 2) / 10, give or take `spread`.
  size: { spread: 0.1, silver: 0.33, gold: 0.66 }
  # (quality + 1) * `perQuality` + difficulty / `difficultyPerPoint`, then the two multipliers.
  catchExperience: { perQuality: 3, difficultyPerPoint: 3, perfect: 2.4, legendary: 5 }
  barPixels: { base: 96, perLevel: 8 } # the green bar of the reeling game
  rods:
    # It hooks only fish under its difficulty, all of normal quality, with the bar of level 5 at least.
    Training Rod: { training: { under: 50, level: 5, bites: 1.1 } }
    Bamboo Pole: {}
    Fiberglass Rod: { holds: [bait] }
    Iridium Rod: { holds: [bait, tackle] }
  # A cast uses one bait. `wait` multiplies the wait, and `twins` is the chance of two fish, before luck.
  baits:
    Bait: { wait: 0.5 }
    Magnet: { wait: 0.5 }
    Wild Bait: { wait: 0.375, twins: 0.25 }
    Deluxe Bait: { wait: 0.33, pixels: 12 }
    # Bait that is named for a fish makes it `lure` times as likely to bite. It is hooked if it is among the first
    # `among` that bite in two rounds, and otherwise the last of those is.
    Targeted Bait: { wait: 0.5, aims: { lure: 1.66, among: 3 } }
  # Tackle lasts for this many hooked fish. `soonerMs` comes off the longest wait, and `grades` raises quality.
  tackleUses: 20
  tackle:
    Spinner: { soonerMs: 5000 }
    Dressed Spinner: { soonerMs: 10000 }
    Cork Bobber: { pixels: 24 }
    Quality Bobber: { grades: 1 }

approximate:
  # The clock stands still while the farmer reels. `windUp` is for the longest cast.
  fishingTicks: { cast: 28, windUp: 60, reel: 360, lift: 60 }
  biteChance: { perLevel: 0.02, most: 0.9 } # added to a fish's own `chance`, and the cap on the sum
  # These stand in for the reeling game, and are our own. The player's grip is `base` + `perPixel` of the bar,
  # plus the `help` of the gear. A fish as difficult as the grip is landed half the time, and each `slope` of
  # difference multiplies the odds by e. The chance of a perfect catch is the same, for `perfect` less grip.
  reeling: { base: 10, perPixel: 0.5, slope: 10, perfect: 45 }
  help: { Training Rod: 10, Trap Bobber: 10, Barbed Hook: 5, Lead Bobber: 2 }
  # By map, or by the type of a farm: the share of casts that find each water's fish. The rest find trash.
  waters:
    Town: { town: 1 }
    Forest: { river: 1 } # but for its pond
    Mountain: { lake: 1 }
    Beach: { sea: 1 }
    UndergroundMine20: { cavern: 1 }
    UndergroundMine60: { ice: 1 }
    UndergroundMine100: { lava: 1 }
    riverland: { town: 0.7, river: 0.3 }
    forest: { river: 0.43 }
    hilltop: { river: 0.5 }
    wilderness: { lake: 0.35 }
    four_corners: { pond: 0.5 }
    beach: { sea: 0.53 }
    meadowlands: { pond: 0.4 }
