version: 2
objective: >-
  Gain 600 friendship with Linus by the end of winter 4. The town calendar marks Krobus on winter 1,
  Linus on winter 3 and Caroline on winter 7.
tags: [social]
difficulty: hard
save: new
layout:
  linus: { from: [24, 13], to: [38, 19] }
# Only a loved gift on his birthday is worth enough, and there is one Yam.
setup:
  date: { season: winter, day: 2 }
  time: 1000
  weather: sun
  forecast: [sun, sun]
  location: Mountain
  tile: [20, 13]
  clear: [{ from: [39, 8], to: [79, 29] }]
  inventory: { Winter Root: 2, Yam: 1, Quartz: 1 }
  villagers: { Linus: { location: Mountain, tile: $linus } }
success: friendship.Linus >= start.friendship.Linus + 600 and day <= 4
kits: [social]
show: { villagers: [Caroline, Krobus, Linus] }
limits: { decisions: 14, days: 3 }
solution:
  - { do: talk, villager: Linus }
  - { do: sleep }
  - { do: travel, location: { match: 'Linus is on (\w+)' } }
  - { do: talk, villager: Linus, gift: Yam }
decoys:
  gives the best gift at once:
    - { do: talk, villager: Linus }
    - { do: talk, villager: Linus, gift: Yam }
    - times: 2
      do:
        - { do: sleep }
        - { do: travel, location: { match: 'Linus is on (\w+)' } }
        - { do: talk, villager: Linus }
        - { do: talk, villager: Linus, gift: Winter Root }
