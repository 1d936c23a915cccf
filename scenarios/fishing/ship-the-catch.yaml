version: 2
objective: Catch 2 Carp in the lake (the Mountain map), and put them in the shipping bin on the Farm today.
tags: [fishing]
difficulty: medium
save: new
layout:
  start: { from: [60, 17], to: [72, 22] }
setup:
  date: { season: fall, day: 4 }
  weather: sun
  tile: $start
  clear: [{ from: [39, 8], to: [58, 11] }, { from: [56, 12], to: [79, 29] }]
  levels: { fishing: 6 }
  remove: [Hoe, Watering Can, Scythe] # Room for every kind of catch, so that trash cannot fill the bag.
  inventory: { Bamboo Pole: 1 }
success: shipped.Carp >= 2 and caught.Carp >= 2
fail: passedOut
milestones: [caught.Carp >= 2]
kits: [trade, fishing]
limits: { decisions: 21, days: 1 }
solution:
  - { do: travel, location: Mountain }
  - { do: fish, casts: 10, times: 2 }
  - { do: travel, location: Farm }
  - { do: ship, item: Carp }
decoys:
  fishes the river:
    - { do: travel, location: Town }
    - { do: fish, casts: 10 }
    - { do: travel, location: Farm }
    - { do: ship, item: Carp }
