version: 2
objective: >-
  Gain 80 friendship with $who.name today. They love $who.loves, and do not leave their room before $(who.hour * 100).
tags: [social]
difficulty: medium
save: new
vary:
  who:
    - { name: Sebastian, hour: 15, loves: Sashimi, hates: Clay }
    - { name: Sam, hour: 14, loves: Pizza, hates: Coal }
    - { name: Emily, hour: 12, loves: Wool, hates: Holly }
    - { name: Jas, hour: 11, loves: Fairy Rose, hates: Clay }
    - { name: Vincent, hour: 11, loves: Grape, hates: Clay }
    - { name: Haley, hour: 11, loves: Coconut, hates: Clay }
    - { name: Caroline, hour: 12, loves: Summer Spangle, hates: Quartz }
    - { name: Gus, hour: 12, loves: Orange, hates: Holly }
  early: [2, 3, 4]
layout:
  start: { location: Town }
setup:
  date: { season: spring, day: 4 }
  weather: sun
  time: $((who.hour - early) * 100)
  location: Town
  tile: $start
  inventory: { $who.hates: 1, $who.loves: 1, Bread: 1 }
success: friendship.$who.name >= 80
kits: [social]
limits: { decisions: 9, days: 1 }
solution:
  - { do: wait, minutes: $(early * 60) }
  - { do: talk, villager: $who.name, gift: $who.loves, travel: true }
decoys:
  calls too early:
    - { do: talk, villager: $who.name, gift: $who.loves, travel: true }
  gives the wrong thing:
    - { do: wait, minutes: $(early * 60) }
    - { do: talk, villager: $who.name, gift: $who.hates, travel: true }
    - { do: talk, villager: $who.name, travel: true }
