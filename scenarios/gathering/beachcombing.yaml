version: 2
objective: Gather 3 Coral and 2 Sea Urchins on the Beach today, and put them in the Farm's shipping bin.
tags: [gathering]
difficulty: medium
save: new
layout:
  sand: { from: [18, 11], to: [36, 18], size: [10, 4] }
setup:
  date: { season: summer, day: 5 }
  weather: sun
  tile: [64, 17]
  clear: [{ from: [39, 15], to: [79, 64] }, { location: Beach, from: [11, 11], to: [36, 23] }]
  objects:
    - { location: Beach, at: $sand, count: 3, item: Coral }
    - { location: Beach, at: $sand, count: 2, item: Sea Urchin }
    - { location: Beach, at: $sand, count: 3, item: [Clam, Mussel] }
success: shipped.Coral >= 3 and shipped.Sea Urchin >= 2
milestones: [foraged.Coral >= 3 and foraged.Sea Urchin >= 2]
kits: [trade, bag]
limits: { decisions: 16, days: 1 }
solution:
  - { do: travel, location: Beach }
  - { do: harvest, tiles: { find: [pickup coral, pickup urchin] } }
  - { do: travel, location: Farm }
  - { do: ship, item: Coral }
  - { do: ship, item: Sea Urchin }
decoys:
  discards them:
    - { do: travel, location: Beach }
    - { do: harvest, tiles: { find: [pickup coral, pickup urchin] } }
    - { do: discard, item: Coral }
    - { do: discard, item: Sea Urchin }
