version: 2
objective: >-
  Take the profession $wanted tonight. It is offered on the night when your farming reaches level 5, for which
  you must harvest all the $(crop.name)s at $bed. Leave the Wheat standing.
tags: [harvesting]
difficulty: easy
save: new
vary:
  wanted, other: [Rancher, Tiller]
  crop:
    - { name: Melon, season: summer, size: [8, 4] }
    - { name: Pumpkin, season: fall, size: [7, 4] }
layout:
  bed: { location: Farm, size: $crop.size, turn: true }
  spared: { location: Farm, size: [3, 2] }
setup:
  date: { season: $crop.season, day: 9 }
  weather: sun
  tile: [64, 16]
  clear: [{ location: Farm }]
  levels: { farming: 4 }
  soil:
    - { at: $bed, crop: $crop.name, ripe: true }
    - { at: $spared, crop: Wheat, ripe: true }
success: professions.$wanted == 1
fail: harvested.Wheat > 0
kits: []
limits: { decisions: 8, days: 1 }
solution:
  - &harvest { do: harvest, tiles: { place: 1 } }
  - &choose { do: sleep, profession: $wanted }
decoys:
  harvests half: [{ do: harvest, tiles: { place: 1, count: 16 } }, *choose]
  harvests the wheat too: [*harvest, { do: harvest, tiles: { find: ripe wheat } }, *choose]
  takes the other: [*harvest, { do: sleep, profession: $other }]
