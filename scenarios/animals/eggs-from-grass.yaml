version: 2
objective: >-
  Pick up 2 eggs in the Coop by tomorrow night. A hen lays overnight only if she has eaten. There is no hay
  yet, but grass that is cut with the scythe may leave some in the silo. There is grass at $meadow.
tags: [animals]
difficulty: hard
save: new
vary:
  first, second: [Pip, Hazel, Nutmeg, Dot]
  hen: [White Chicken, Brown Chicken]
layout:
  yard: { location: Farm, size: [16, 10] }
  coop: { beside: $yard, offset: [1, 1], size: [6, 3] }
  silo: { beside: $yard, offset: [9, 1], size: [3, 3] }
  front: { beside: $yard, offset: [0, 4], size: [16, 6] }
  meadow: { within: $front, size: [6, 4] }
  start: { within: $front }
# It rains, so the hens will not go out to graze.
setup:
  weather: rain
  tile: $start
  clear: [{ location: Farm }]
  buildings:
    - { at: $coop, building: Coop }
    - { at: $silo, building: Silo }
  animals:
    - { animal: $hen, name: $first }
    - { animal: $hen, name: $second }
  debris: [{ at: $meadow, kind: grass }]
success: produce >= 2
kits: [animals]
limits: { decisions: 21, days: 2 }
solution:
  - { do: clear, tiles: { place: 1 } }
  - { do: travel, location: Coop }
  - { do: feed }
  - { do: sleep }
  - { do: travel, location: Coop }
  - { do: harvest, tiles: { find: pickup } }
decoys:
  leaves the hay in the silo:
    - { do: clear, tiles: { place: 1 } }
    - { do: sleep }
    - { do: travel, location: Coop }
    - { do: harvest, tiles: { find: pickup } }
  opens the door in the rain:
    - { do: animal_door, building: Coop, open: true }
    - { do: wait, minutes: 60 }
    - { do: sleep }
    - { do: travel, location: Coop }
    - { do: harvest, tiles: { find: pickup } }
