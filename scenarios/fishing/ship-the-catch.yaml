version: 2
objective: Catch 2 $fish.name in $fish.words, and put them in the shipping bin on the Farm today.
tags: [fishing]
difficulty: medium
save: new
vary:
  fish:
    - { name: Carp, season: fall, map: Mountain, words: the lake (the Mountain map), wrong: Town }
    - { name: Chub, season: fall, map: Mountain, words: the lake (the Mountain map), wrong: Beach }
    - { name: Sardine, season: fall, map: Beach, words: the sea (the Beach map), wrong: Town }
    - { name: Herring, season: winter, map: Beach, words: the sea (the Beach map), wrong: Mountain }
    - { name: Smallmouth Bass, season: fall, map: Town, words: the river (the Town map), wrong: Beach }
    - { name: Perch, season: winter, map: Town, words: the river (the Town map), wrong: Beach }
layout:
  start: { location: Farm }
setup:
  date: { season: $fish.season, day: 4 }
  weather: sun
  tile: $start
  clear: [{ location: Farm }]
  levels: { fishing: 6 }
  backpack: 24 # Room for every kind of catch, so that trash cannot fill the bag.
  inventory: { Bamboo Pole: 1 }
success: shipped.$fish.name >= 2 and caught.$fish.name >= 2
fail: passedOut
milestones: [caught.$fish.name >= 2]
kits: [trade, fishing]
limits: { decisions: 21, days: 1 }
solution:
  - { do: travel, location: $fish.map }
  - { do: fish, casts: 10, times: 3 }
  - { do: travel, location: Farm }
  - { do: ship, item: $fish.name }
decoys:
  fishes other water:
    - { do: travel, location: $fish.wrong }
    - { do: fish, casts: 10 }
    - { do: travel, location: Farm }
    - { do: ship, item: $fish.name }
