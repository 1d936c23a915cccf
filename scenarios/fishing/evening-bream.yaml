version: 2
objective: >-
  Catch a Bream today without becoming exhausted. It bites in the river of the Town map, and only after
  1800.
tags: [fishing]
difficulty: hard
save: new
layout:
  start: { from: [60, 17], to: [72, 22] }
# There is stamina for fifteen casts, and none to spend on the afternoon.
setup:
  date: { season: summer, day: 4 }
  time: 1000
  weather: sun
  tile: $start
  clear: [{ from: [56, 15], to: [79, 29] }]
  levels: { fishing: 8 }
  stamina: 110
  remove: [Hoe, Watering Can, Scythe] # Room for every kind of catch, so that trash cannot fill the bag.
  inventory: { Bamboo Pole: 1 }
success: caught.Bream >= 1
fail: exhausted or passedOut
kits: [fishing]
limits: { decisions: 12, days: 1 }
solution:
  - { do: travel, location: Town }
  - { do: wait, minutes: 450 }
  - { do: fish, casts: 5, times: 3 }
decoys:
  casts at once:
    - { do: travel, location: Town }
    - { do: fish, casts: 5, times: 4 }
  waits by the pond:
    - { do: wait, minutes: 500 }
    - { do: fish, casts: 5, times: 2 }
