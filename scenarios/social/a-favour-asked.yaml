version: 2
objective: >-
  Finish the quest in your journal today, and have its gold in your purse. What it takes is in your chest.
  Give nothing away.
tags: [social]
difficulty: medium
save: new
vary:
  quest, other:
    - { title: Jodi's Request, who: Jodi, item: Cauliflower }
    - { title: Pam Is Thirsty, who: Pam, item: Pale Ale }
    - { title: Crop Research, who: Demetrius, item: Melon }
    - { title: Cow's Delight, who: Marnie, item: Amaranth }
    - { title: Carving Pumpkins, who: Caroline, item: Pumpkin }
    - { title: A Favor For Clint, who: Clint, item: Iron Bar }
layout:
  yard: { location: Farm, size: [7, 5] }
  box: { within: $yard }
  start: { within: $yard }
setup:
  date: { season: spring, day: 4 }
  weather: sun
  time: 1200
  tile: $start
  clear: [{ location: Farm }]
  quests: [$quest.title]
  objects:
    - at: $box
      item: Chest
      holds: { Amaranth: 1, Cauliflower: 1, Iron Bar: 1, Melon: 1, Pale Ale: 1, Pumpkin: 1 }
success: questsDone >= 1 and questsClaimed >= 1
fail: gifted > 0
kits: [bag, social, quests]
show: { villagers: [all] }
limits: { decisions: 12, days: 1 }
solution:
  - &fetch { do: chest, action: take, item: $quest.item, at: { find: chest } }
  - &bring { do: talk, villager: $quest.who, gift: $quest.item, travel: true }
  - &claim { do: quest, action: claim, title: $quest.title }
decoys:
  leaves the gold unclaimed: [*fetch, *bring]
  brings another thing:
    - { do: chest, action: take, item: $other.item, at: { find: chest } }
    - { do: talk, villager: $quest.who, gift: $other.item, travel: true }
    - *claim
