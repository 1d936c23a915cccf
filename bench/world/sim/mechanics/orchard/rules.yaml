# `confirmed` and `approximate` mean what they do in core/rules.yaml.
confirmed:
  # The nights that a sapling takes, the fruit that a tree holds, and the tiles that lie between two trees at least.
  days: 28
  holds: 3
  spacing: 2
  # The fruit's quality rises a step each time that a grown tree is this many days older.
  daysPerQuality: 112
  trees:
    - { sapling: Apricot Sapling, fruit: Apricot, season: spring }
    - { sapling: Cherry Sapling, fruit: Cherry, season: spring }
    - { sapling: Orange Sapling, fruit: Orange, season: summer }
    - { sapling: Peach Sapling, fruit: Peach, season: summer }
    - { sapling: Apple Sapling, fruit: Apple, season: fall }
    - { sapling: Pomegranate Sapling, fruit: Pomegranate, season: fall }
