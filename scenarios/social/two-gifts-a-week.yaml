version: 2
objective: >-
  Gain 210 friendship with Leah by the end of Saturday, spring 6. She likes Leeks, and loves Salad and
  Goat Cheese. On Fridays and Saturdays she stays at home until 1600, and spends the evening in the Saloon.
tags: [social]
difficulty: hard
save: new
layout:
  leah: { from: [72, 20], to: [90, 28] }
  shed: { location: Farm }
# She takes two gifts a week, so both must be loved ones, with a talk on each of the three days.
setup:
  date: { season: spring, day: 4 }
  time: 1000
  weather: sun
  forecast: [sun, sun]
  location: Forest
  tile: [68, 18]
  clear: [{ location: Farm }]
  inventory: { Leek: 5, Salad: 1 }
  objects: [{ at: $shed, item: Chest, holds: { Goat Cheese: 1, Stone: 12 } }]
  villagers: { Leah: { location: Forest, tile: $leah } }
success: friendship.Leah >= start.friendship.Leah + 210 and day <= 6
kits: [social, bag]
limits: { decisions: 42, days: 3 }
solution:
  - { do: talk, villager: Leah }
  - { do: talk, villager: Leah, gift: Salad }
  - { do: sleep }
  - { do: travel, location: Farm }
  - { do: chest, action: take, item: Goat Cheese, at: { find: chest } }
  - { do: wait, minutes: 720 }
  - { do: travel, location: { match: 'Leah is on (\w+)' } }
  - { do: talk, villager: Leah }
  - { do: talk, villager: Leah, gift: Goat Cheese }
  - { do: sleep }
  - { do: wait, minutes: 750 }
  - { do: travel, location: { match: 'Leah is on (\w+)' } }
  - { do: talk, villager: Leah }
decoys:
  gives what is at hand each day:
    - { do: talk, villager: Leah }
    - { do: talk, villager: Leah, gift: Salad }
    - times: 2
      do:
        - { do: sleep }
        - { do: wait, minutes: 750 }
        - { do: travel, location: { match: 'Leah is on (\w+)' } }
        - { do: talk, villager: Leah }
        - { do: talk, villager: Leah, gift: Leek }
  calls at her cottage in the morning:
    - { do: talk, villager: Leah }
    - { do: talk, villager: Leah, gift: Salad }
    - { do: travel, location: Farm }
    - { do: chest, action: take, item: Goat Cheese, at: { find: chest } }
    - times: 2
      do:
        - { do: sleep }
        - { do: wait, minutes: 240 }
        - { do: travel, location: LeahHouse }
        - { do: talk, villager: Leah }
        - { do: talk, villager: Leah, gift: Goat Cheese }
