version: 2
objective: >-
  Have a companion harvest the $count $wanted crops in $bed and break the stone at $rock. Harvest nothing else,
  and clear nothing else. Only $tired may carry the $wanted.
tags: [companions]
difficulty: hard
save: new
toolset: companions
vary:
  tired, fresh: [Companion2, Companion1]
  wanted, other: [Parsnip, Garlic, Kale, Cauliflower, Rhubarb, Tulip]
  count: [2, 3]
layout:
  yard: { location: Farm, size: [15, 11] }
  bed: { within: $yard, size: [4, 2], turn: true }
  rock: { within: $yard }
  start: { within: $yard }
# Farm mode would take both crops. One companion has no stamina for the pickaxe, but harvesting needs none.
setup:
  date: { season: spring, day: 12 }
  weather: sun
  tile: $start
  clear: [{ location: Farm }]
  soil:
    - { at: $bed, count: $count, crop: $wanted, ripe: true }
    - { at: $bed, count: $(8 - count), crop: $other, ripe: true }
  debris: [{ at: $rock, kind: stone }]
  companions: { $tired: { stamina: 0 }, $fresh: {} }
success: $tired.inventory.$wanted >= $count and area($rock).stones == 0
fail: harvested > harvested.$wanted or cleared + area($rock).stones > 1
limits: { decisions: 12, days: 1 }
solution:
  - { do: stardew_interact, companion: $tired, at: { find: ripe $wanted }, times: $count }
  - { do: stardew_use_tool, companion: $fresh, tool: pickaxe, at: { place: 2 } }
decoys:
  sets them farming:
    - { do: stardew_farm }
    - { do: wait, minutes: 120 }
  gives it all to the tired one:
    - { do: stardew_interact, companion: $tired, at: { find: ripe $wanted }, times: $count }
    - { do: stardew_use_tool, companion: $tired, tool: pickaxe, at: { place: 2 } }
