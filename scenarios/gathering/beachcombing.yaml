version: 2
objective: >-
  Gather $many $first and $few $second on the Beach today, and put them in the Farm's shipping bin.
tags: [gathering]
difficulty: medium
save: new
vary:
  first, second, other: [Coral, Sea Urchin, Clam, Mussel, Oyster, Cockle]
  many, few: { from: 2, to: 4 }
layout:
  start: { location: Farm }
  sand: { location: Beach, from: [21, 10], to: [43, 18], size: [8, 3] } # As the game's rocks and logs are not on our map.
setup:
  date: { season: summer, day: 5 }
  weather: sun
  tile: $start
  clear: [{ location: Farm }, { location: Beach }]
  objects:
    - { location: Beach, at: $sand, count: $many, item: $first }
    - { location: Beach, at: $sand, count: $few, item: $second }
    - { location: Beach, at: $sand, count: 3, item: $other }
success: shipped.$first >= $many and shipped.$second >= $few
milestones: [foraged.$first >= $many and foraged.$second >= $few]
kits: [trade, bag]
limits: { decisions: 16, days: 1 }
solution:
  - &gather
    do:
      - { do: travel, location: Beach }
      - { do: harvest, tiles: { find: [pickup $first, pickup $second] } }
  - { do: travel, location: Farm }
  - { do: ship, item: $first }
  - { do: ship, item: $second }
decoys:
  discards them:
    - *gather
    - { do: discard, item: $first }
    - { do: discard, item: $second }
