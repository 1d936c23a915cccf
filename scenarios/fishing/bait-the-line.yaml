version: 2
objective: >-
  Land 28 catches of any kind, trash included, before $((hour + 7) * 100) today. Fish only on the $where map.
tags: [fishing]
difficulty: medium
save: new
vary:
  where: [Town, Beach, Mountain, Forest]
  bait: [Wild Bait, Deluxe Bait]
  hour: { from: 7, to: 12 }
layout:
  start: { location: Farm }
# A bare hook takes about nine hours over so many, and a baited one under five.
setup:
  date: { season: spring, day: 4 }
  weather: sun
  time: $(hour * 100)
  tile: $start
  clear: [{ location: Farm }]
  levels: { fishing: 9 }
  backpack: 24
  inventory: { Bamboo Pole: 1, Fiberglass Rod: 1, $bait: 40 }
success: caught >= 28
fail: time >= $((hour + 7) * 100) or (caught >= 1 and location is not $where)
milestones: [caught >= 14]
kits: [fishing]
limits: { decisions: 9, days: 1 }
solution:
  - { do: travel, location: $where }
  - { do: fish, casts: 36, attach: [$bait], discardTrash: true }
decoys:
  leaves the bait in the bag:
    - { do: travel, location: $where }
    - { do: fish, casts: 36, discardTrash: true }
