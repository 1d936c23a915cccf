version: 2
objective: Catch $count $water.words.
tags: [fishing, quick]
difficulty: easy
save: new
vary:
  water:
    - map: Beach
      words: Sardines, Herrings or Anchovies, in any mix, from the sea (the Beach map)
      caught: caught.Sardine + caught.Herring + caught.Anchovy
    - map: Town
      words: Sunfish or Smallmouth Bass, in any mix, from the river (which runs through the Town map)
      caught: caught.Sunfish + caught.Smallmouth Bass
    - map: Mountain
      words: Carp or Largemouth Bass, in any mix, from the lake (the Mountain map)
      caught: caught.Carp + caught.Largemouth Bass
  count: [2, 3]
layout:
  start: { location: Farm }
setup:
  date: { season: spring, day: 4 }
  weather: sun
  tile: $start
  clear: [{ location: Farm }]
  levels: { fishing: 4 }
  remove: [Hoe, Watering Can, Scythe] # Room for every kind of catch, so that trash cannot fill the bag.
  inventory: { Bamboo Pole: 1 }
success: $water.caught >= $count
kits: [fishing]
limits: { decisions: 12, days: 1 }
solution:
  - { do: travel, location: $water.map }
  - { do: fish, casts: 8, times: 3 }
decoys:
  fishes the farm's pond:
    - { do: fish, casts: 8, times: 2 }
