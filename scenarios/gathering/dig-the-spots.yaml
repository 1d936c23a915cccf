version: 2
objective: Dig up the two Artifact Spots on the $where map today, and keep what is under them.
tags: [gathering]
difficulty: easy
save: new
vary:
  where: [Forest, Mountain, Beach]
layout:
  one: { location: $where }
  two: { location: $where }
setup:
  weather: sun
  tile: [64, 16]
  clear: [{ location: Farm }, { location: $where }]
  landmarks:
    - { location: $where, at: $one, kind: Artifact Spot }
    - { location: $where, at: $two, kind: Artifact Spot }
success: cleared.Artifact Spot >= 2 and dug >= 2
kits: []
limits: { decisions: 8, days: 1 }
solution:
  - &go { do: travel, location: $where }
  - { do: till, tiles: { find: artifact spot } }
decoys:
  digs one: [*go, { do: till, tiles: { find: artifact spot, count: 1 } }]
  takes them for debris: [*go, { do: clear, tiles: { find: artifact spot } }]
