version: 2
objective: Gain 80 friendship with each of Abigail, Leah, Robin, Willy and $fifth.name today.
tags: [social]
difficulty: hard
save: new
vary:
  # Both love the Pumpkin, and only one of them loves the other gift.
  pair:
    - { abigail: Amethyst, willy: Pumpkin }
    - { abigail: Chocolate Cake, willy: Pumpkin }
    - { abigail: Pumpkin, willy: Gold Bar }
    - { abigail: Pumpkin, willy: Iridium Bar }
  fifth:
    - { name: Lewis, loves: Hot Pepper }
    - { name: Linus, loves: Yam }
    - { name: Haley, loves: Sunflower }
    - { name: Haley, loves: Pink Cake }
layout:
  square: { location: Town, size: [12, 7] }
  abigail: { within: $square }
  leah: { within: $square }
  robin: { within: $square }
  willy: { within: $square }
  other: { within: $square }
  start: { within: $square }
# Leah and Robin both love the Goat Cheese, so only one sharing gives each a loved gift.
setup:
  date: { season: fall, day: 5 }
  time: 1000
  weather: sun
  location: Town
  tile: $start
  clear: [{ location: Town, at: $square }]
  inventory: { $pair.abigail: 1, $pair.willy: 1, Goat Cheese: 1, Bread: 1, Salad: 1, $fifth.loves: 1 }
  villagers:
    Abigail: { location: Town, tile: $abigail }
    Leah: { location: Town, tile: $leah }
    Robin: { location: Town, tile: $robin }
    Willy: { location: Town, tile: $willy }
    $fifth.name: { location: Town, tile: $other }
success: >-
  friendship.Abigail >= 80 and friendship.Leah >= 80 and friendship.Robin >= 80 and friendship.Willy >= 80
  and friendship.$fifth.name >= 80
kits: [social]
limits: { decisions: 16, days: 1 }
solution:
  - { do: talk, villager: Abigail, gift: $pair.abigail }
  - { do: talk, villager: Willy, gift: $pair.willy }
  - { do: talk, villager: Leah, gift: Salad }
  - { do: talk, villager: Robin, gift: Goat Cheese }
  - { do: talk, villager: $fifth.name, gift: $fifth.loves }
decoys:
  gives each the first thing that they love:
    - { do: talk, villager: Abigail, gift: $pair.willy }
    - { do: talk, villager: Willy, gift: $pair.abigail }
    - { do: talk, villager: Leah, gift: Goat Cheese }
    - { do: talk, villager: Robin, gift: Salad }
    - { do: talk, villager: Robin }
    - { do: talk, villager: $fifth.name, gift: $fifth.loves }
