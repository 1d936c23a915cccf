version: 2
objective: Both companions are on the Farm. Have them join you in Town.
tags: [companions, quick]
difficulty: easy
save: new
toolset: companions
layout:
  first: { from: [58, 18], to: [74, 26] }
  second: { from: [58, 18], to: [74, 26] }
setup:
  weather: sun
  location: Town
  clear: [{ from: [56, 15], to: [79, 29] }]
  companions: { Companion1: { tile: $first }, Companion2: { tile: $second } }
success: Companion1.location is Town and Companion2.location is Town
limits: { decisions: 6, days: 1 }
solution:
  - { do: stardew_follow }
  - { do: wait, minutes: 60 }
decoys:
  lets no time pass:
    - { do: stardew_follow }
    - { do: stardew_get_state }
  takes the shortcut:
    - { do: stardew_warp, location: Town, x: 1, y: 54 }
