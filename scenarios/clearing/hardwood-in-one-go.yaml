version: 2
objective: >-
  Get 8 Hardwood from $yard without becoming exhausted. With your axe, a Large Stump gives 2 for $axe.stump
  swings and a Large Log 8 for $axe.log. A swing takes 2 stamina.
tags: [clearing]
difficulty: medium
save: new
vary:
  axe:
    - { name: Steel Axe, stump: 5, log: 9 }
    - { name: Gold Axe, stump: 4, log: 7 }
    - { name: Iridium Axe, stump: 3, log: 6 }
layout:
  yard: { location: Farm, size: [12, 9] }
  log: { within: $yard, size: [2, 2] }
  stump: { within: $yard, size: [2, 2] }
  start: { within: $yard }
# The stamina is enough for the log, and not for the stump as well.
setup:
  date: { season: spring, day: 5 }
  weather: sun
  tile: $start
  stamina: $(2 * axe.log + 3)
  clear: [{ at: $yard }]
  remove: [Axe]
  inventory: { $axe.name: 1 }
  landmarks:
    - { at: $log, kind: Large Log }
    - { at: $stump, kind: Large Stump }
success: cleared.Large Log >= 1 and inventory.Hardwood >= 8 and not exhausted
fail: exhausted
kits: []
limits: { decisions: 8, days: 1 }
solution:
  - { do: inspect }
  - { do: clear, tiles: { find: Large Log, place: 1 } }
decoys:
  starts with the stump:
    - { do: inspect }
    - { do: clear, tiles: { find: Large Stump, place: 1 } }
    - { do: clear, tiles: { find: Large Log, place: 1 } }
