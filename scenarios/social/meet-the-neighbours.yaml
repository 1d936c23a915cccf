version: 2
objective: Talk to $a, $b and $c today. They are going about their day.
tags: [social]
difficulty: medium
save: new
vary:
  a, b, c: [Caroline, Clint, Demetrius, Emily, Evelyn, George, Gus, Jodi, Marnie, Pam, Penny, Shane, Vincent, Wizard]
layout:
  start: { location: Town }
setup:
  date: { season: spring, day: 6 }
  weather: sun
  time: 1200
  location: Town
  tile: $start
success: talked.$a >= 1 and talked.$b >= 1 and talked.$c >= 1
milestones: [talked.$a >= 1, talked.$b >= 1, talked.$c >= 1]
kits: [social]
limits: { decisions: 18, days: 1 }
solution:
  - { do: talk, villager: $a, travel: true }
  - { do: talk, villager: $b, travel: true }
  - { do: talk, villager: $c, travel: true }
decoys:
  goes back to the first:
    - { do: talk, villager: $a, travel: true }
    - { do: talk, villager: $b, travel: true }
    - { do: talk, villager: $a, travel: true }
