version: 2
objective: Harvest every ripe $first and $second. Leave every $kept standing, ripe or not.
tags: [harvesting, quick]
difficulty: easy
save: new
vary:
  first, second, kept: [Parsnip, Garlic, Kale, Cauliflower, Rhubarb, Tulip]
  firsts, seconds, keeps: { from: 2, to: 5 }
layout:
  yard: { location: Farm, size: [15, 11] }
  field: { within: $yard, size: [6, 3], turn: true }
  start: { within: $yard }
setup:
  date: { season: spring, day: 5 }
  weather: sun
  tile: $start
  clear: [{ at: $yard }]
  soil:
    - { at: $field, crop: $first, daysLeft: 1 }
    - { at: $field, count: $firsts, crop: $first, ripe: true }
    - { at: $field, count: $seconds, crop: $second, ripe: true }
    - { at: $field, count: 2, crop: $second, daysLeft: 2 }
    - { at: $field, count: $keeps, crop: $kept, ripe: true }
success: harvested.$first >= $firsts and harvested.$second >= $seconds
fail: crops.$kept < $keeps
kits: []
limits: { decisions: 6, days: 1 }
solution:
  - { do: harvest, tiles: { find: [ripe $first, ripe $second] } }
decoys:
  harvests all that is ripe:
    - { do: harvest, tiles: { find: ripe } }
  takes one crop for a weed:
    - { do: harvest, tiles: { find: ripe $first } }
    - { do: clear, tiles: { find: ripe $second } }
