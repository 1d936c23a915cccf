version: 2
objective: Gain 80 friendship with each of Abigail, Leah, Robin and Willy today.
tags: [social]
difficulty: hard
save: new
layout:
  abigail: { from: [30, 58], to: [45, 62] }
  leah: { from: [30, 58], to: [45, 62] }
  robin: { from: [30, 58], to: [45, 62] }
  willy: { from: [30, 58], to: [45, 62] }
# Two of them love the Pumpkin and two the Goat Cheese, so only one sharing gives each a loved gift.
setup:
  date: { season: fall, day: 5 }
  time: 1000
  weather: sun
  location: Town
  tile: [43, 57]
  inventory: { Pumpkin: 1, Goat Cheese: 1, Bread: 1, Amethyst: 1, Salad: 1 }
  villagers:
    Abigail: { location: Town, tile: $abigail }
    Leah: { location: Town, tile: $leah }
    Robin: { location: Town, tile: $robin }
    Willy: { location: Town, tile: $willy }
success: >-
  friendship.Abigail >= start.friendship.Abigail + 80 and friendship.Leah >= start.friendship.Leah + 80 and
  friendship.Robin >= start.friendship.Robin + 80 and friendship.Willy >= start.friendship.Willy + 80
kits: [social]
limits: { decisions: 14, days: 1 }
solution:
  - { do: talk, villager: Abigail, gift: Amethyst }
  - { do: talk, villager: Leah, gift: Salad }
  - { do: talk, villager: Robin, gift: Goat Cheese }
  - { do: talk, villager: Willy, gift: Pumpkin }
decoys:
  gives each the first thing that they love:
    - { do: talk, villager: Abigail, gift: Pumpkin }
    - { do: talk, villager: Leah, gift: Goat Cheese }
    - { do: talk, villager: Robin, gift: Salad }
    - { do: talk, villager: Robin }
    - { do: talk, villager: Willy, gift: Amethyst }
    - { do: talk, villager: Willy }
