version: 2
objective: >-
  Both companions are on the Farm. Have $who join you on the $place map and stand on its tile $spot. $other
  must stay on the Farm.
tags: [companions, quick]
difficulty: easy
save: new
toolset: companions
vary:
  who, other: [Companion1, Companion2]
  place: [Town, BusStop]
layout:
  first: { location: Farm }
  second: { location: Farm }
  meadow: { location: $place, size: [6, 3] }
  here: { beside: $meadow }
  spot: { beside: $meadow, offset: [5, 2] }
setup:
  weather: sun
  location: $place
  tile: $here
  clear: [{ location: Farm }, { location: $place, at: $meadow }]
  companions: { Companion1: { tile: $first }, Companion2: { tile: $second } }
success: $who.location is $place and $who.tileX == $spot.x and $who.tileY == $spot.y
fail: $other.location is not Farm
milestones: [$who.location is $place]
limits: { decisions: 9, days: 1 }
solution:
  - { do: stardew_set_mode, target: $who, mode: follow }
  - { do: wait, minutes: 120 }
  - { do: stardew_move_to, companion: $who, at: { place: 1 } }
decoys:
  lets no time pass:
    - { do: stardew_set_mode, target: $who, mode: follow }
    - { do: stardew_move_to, companion: $who, at: { place: 1 } }
  calls them both:
    - { do: stardew_follow }
    - { do: wait, minutes: 120 }
    - { do: stardew_move_to, companion: $who, at: { place: 1 } }
  takes the shortcut:
    - { do: stardew_warp, location: $place, at: { place: 1 } }
