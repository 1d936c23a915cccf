version: 2
objective: >-
  Have a companion harvest the 2 Kale in $bed and break the stone at $rock. Harvest nothing else, and
  clear nothing else. Only Companion2 may carry the Kale.
tags: [companions]
difficulty: hard
save: new
toolset: companions
layout:
  bed: { from: [58, 19], to: [74, 26], size: [4, 2], turn: true }
  rock: { from: [58, 19], to: [74, 26] }
# Farm mode would take the Parsnips too. Companion2 has no stamina for the pickaxe, but harvesting needs none.
setup:
  date: { season: spring, day: 12 }
  weather: sun
  tile: [64, 17]
  clear: [{ from: [56, 15], to: [79, 29] }]
  soil:
    - { at: $bed, count: 2, crop: Kale, ripe: true }
    - { at: $bed, count: 6, crop: Parsnip, ripe: true }
  debris: [{ at: $rock, kind: stone }]
  companions: { Companion2: { stamina: 0 } }
success: Companion2.inventory.Kale >= 2 and area($rock).stones == 0
fail: harvested > harvested.Kale or cleared > 1
limits: { decisions: 10, days: 1 }
solution:
  - { do: stardew_interact, companion: Companion2, at: { find: ripe kale }, times: 2 }
  - { do: stardew_use_tool, companion: Companion1, tool: pickaxe, at: { place: 2 } }
decoys:
  sets them farming:
    - { do: stardew_farm }
    - { do: wait, minutes: 120 }
  gives it all to the tired one:
    - { do: stardew_interact, companion: Companion2, at: { find: ripe kale }, times: 2 }
    - { do: stardew_use_tool, companion: Companion2, tool: pickaxe, at: { place: 2 } }
