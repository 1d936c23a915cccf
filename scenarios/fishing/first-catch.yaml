version: 2
objective: Catch 3 Sardines, Herrings or Anchovies, in any mix, from the sea (the Beach map).
tags: [fishing, quick]
difficulty: easy
save: new
layout:
  start: { from: [60, 17], to: [72, 22] }
setup:
  date: { season: spring, day: 4 }
  weather: sun
  tile: $start
  clear: [{ from: [56, 15], to: [79, 29] }]
  levels: { fishing: 4 }
  remove: [Hoe, Watering Can, Scythe] # Room for every kind of catch, so that trash cannot fill the bag.
  inventory: { Bamboo Pole: 1 }
success: caught.Sardine + caught.Herring + caught.Anchovy >= 3
kits: [fishing]
limits: { decisions: 9, days: 1 }
solution:
  - { do: travel, location: Beach }
  - { do: fish, casts: 8, times: 2 }
decoys:
  fishes the farm's pond:
    - { do: fish, casts: 8, times: 2 }
