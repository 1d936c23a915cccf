# `confirmed` and `approximate` mean what they do in core/rules.yaml.
confirmed:
  # The present that waits in the house on the first morning.
  gift: { location: FarmHouse, x: 3, y: 7, item: Parsnip Seeds, count: 15 }
  # The farms whose present is as many of something else.
  otherGifts: { meadowlands: Hay }
  # On these days each bush has the `chance` of berries: one, and one more for each `levelsPerBerry` of foraging.
  berries:
    chance: 0.2
    levelsPerBerry: 4
    seasons:
      - { season: spring, from: 15, to: 18, item: Salmonberry }
      - { season: fall, from: 8, to: 11, item: Blackberry }
  # The bushes that bear them, as a new game has them. Those that our maps do not draw, or wall in, bear none.
  bushes:
    Town: 0,93 5,19 5,26 5,74 15,71 20,8 40,11 40,100 45,19 45,24 45,75 50,101 60,39 60,91 65,17 65,76 110,23
      120,58 125,57
    Mountain: 4,36 21,5 22,32 24,33 28,20 33,13 33,20 37,17 41,6 44,24 44,36 54,36 58,20 81,9 87,19 91,31 101,18
    Forest: 10,73 11,49 12,22 12,94 13,10 15,24 15,41 15,88 16,46 16,58 18,21 19,10 19,35 19,44 20,14 20,39 20,61
      20,91 21,45 22,55 23,41 25,57 26,88 28,49 28,95 30,90 31,10 31,53 32,44 36,96 37,93 38,51 39,46 45,45
      48,11 48,95 51,49 51,75 53,42 54,47 54,71 54,80 55,10 56,18 58,38 59,22 59,35 60,12 62,23 68,30 68,33
      70,98 71,6 73,92 75,85 75,93 76,22 77,11 80,65 80,83 81,95 82,32 83,66 83,81 86,73 91,86 92,64 95,73
      96,81 97,78 99,29 100,86 108,98 109,86 113,91 114,95 116,33 117,23 118,34
    BusStop: 17,20 32,20 37,16 38,11
    Backwoods: 11,17 14,15 25,27 26,8 27,33 28,16 28,26 29,33 31,9 33,27 34,17 39,10 40,33 43,33
  # What washes up east of the bridge, and how many a night on average.
  tide: { location: Beach, area: '65-89,11-22', finds: { Coral: 0.8, Sea Urchin: 0.2 }, perNight: 1.2 }
  bridge: { location: Beach, x: 58, y: 13 }
  # The foraging experience of each item, by where it came from. Wild seeds give farming experience too.
  experience: { bush: 1, patch: 3, seed: 2, seedFarming: 3 }

approximate:
  # Each morning of spring from the second, yesterday's are gone and each tile has this chance of one.
  onions: { location: Forest, area: '76-80,74-79 81-86,87-90', chance: 0.13, item: Spring Onion }
  forageExperience: 7
  # Forage is gold with the chance level / `gold`, and failing that silver with level / `silver`.
  forageQuality: { gold: 30, silver: 15 }
