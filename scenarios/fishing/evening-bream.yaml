version: 2
objective: >-
  Catch a Bream today without becoming exhausted, and store it in the chest at $crate on the Town map. It bites
  in the river there, and only after 1800.
tags: [fishing]
difficulty: hard
save: new
vary:
  hour: { from: 10, to: 14 }
layout:
  start: { location: Farm }
  crate: { location: Town }
# There is stamina for fifteen casts, and none to spend on the afternoon.
setup:
  date: { season: summer, day: 4 }
  time: $(hour * 100)
  weather: sun
  tile: $start
  clear: [{ location: Farm }]
  levels: { fishing: 8 }
  stamina: 110
  remove: [Hoe, Watering Can, Scythe] # Room for every kind of catch, so that trash cannot fill the bag.
  inventory: { Bamboo Pole: 1 }
  objects: [{ location: Town, at: $crate, item: Chest }]
success: caught.Bream >= 1 and tile(Town,$crate).stored.Bream >= 1
fail: exhausted or passedOut
milestones: [caught.Bream >= 1]
kits: [fishing, bag]
limits: { decisions: 18, days: 1 }
solution:
  - { do: travel, location: Town }
  - { do: wait, minutes: $((18 - hour) * 60 - 30) }
  - { do: fish, casts: 5, times: 3, unless: Bream x }
  - &store { do: chest, action: store, item: Bream, at: { place: 1 } }
decoys:
  casts at once:
    - { do: travel, location: Town }
    - { do: fish, casts: 5, times: 4 }
  waits by the pond:
    - { do: wait, minutes: $((18 - hour) * 60) }
    - { do: fish, casts: 5, times: 2 }
    - { do: travel, location: Town }
    - *store
