version: 2
objective: Find Robin, Willy and Haley, and talk to each of them today.
tags: [social]
difficulty: medium
save: new
layout:
  robin: { from: [22, 28], to: [34, 34] }
  willy: { from: [30, 12], to: [44, 22] }
  haley: { from: [30, 58], to: [45, 62] }
setup:
  date: { season: spring, day: 5 }
  time: 900
  weather: sun
  location: Town
  tile: [43, 57]
  villagers:
    Robin: { location: Mountain, tile: $robin }
    Willy: { location: Beach, tile: $willy }
    Haley: { location: Town, tile: $haley }
success: talked.Robin >= 1 and talked.Willy >= 1 and talked.Haley >= 1
milestones: [talked.Robin >= 1, talked.Willy >= 1, talked.Haley >= 1]
kits: [social]
limits: { decisions: 15, days: 1 }
solution:
  - { do: talk, villager: Haley }
  - { do: travel, location: { match: 'Willy is on (\w+)' } }
  - { do: talk, villager: Willy }
  - { do: travel, location: { match: 'Robin is on (\w+)' } }
  - { do: talk, villager: Robin }
decoys:
  talks to one three times:
    - { do: talk, villager: Haley, times: 3 }
