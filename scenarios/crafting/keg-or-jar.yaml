version: 2
objective: >-
  You have one keg, one preserves jar and three fruits. Load each machine once, so that the two goods are
  worth as much as they can be, and collect both. Wine sells for 3 times the price of its fruit at normal
  quality, and jelly for 2 times that price plus 50g.
tags: [crafting]
difficulty: medium
save: new
vary:
  fruits:
    - { dear: Melon, middling: Strawberry, cheap: Blueberry }
    - { dear: Rhubarb, middling: Peach, cheap: Cherry }
    - { dear: Strawberry, middling: Grape, cheap: Blackberry }
    - { dear: Peach, middling: Apple, cheap: Apricot }
    - { dear: Apple, middling: Cranberries, cheap: Hot Pepper }
    - { dear: Crystal Fruit, middling: Wild Plum, cheap: Salmonberry }
layout:
  yard: { location: Farm, size: [9, 7] }
  keg: { within: $yard }
  jar: { within: $yard }
  start: { within: $yard }
setup:
  date: { season: spring, day: 5 }
  weather: sun
  tile: $start
  clear: [{ from: [0, 0], to: [79, 64] }]
  inventory: { $fruits.dear: 1, $fruits.middling: 1, $fruits.cheap: 1 }
  machines:
    - { at: $keg, machine: Keg }
    - { at: $jar, machine: Preserves Jar }
success: collected.$fruits.dear Wine >= 1 and collected.$fruits.middling Jelly >= 1
fail: loaded > 2
kits: [machines, trade]
limits: { decisions: 36, days: 10 }
solution:
  - { do: load, item: $fruits.dear, tiles: { find: empty Keg } }
  - { do: load, item: $fruits.middling, tiles: { find: empty Jar } }
  - &wait { do: sleep, times: 7 }
  - &return { do: travel, location: Farm }
  - &collect { do: collect, tiles: { find: ready } }
decoys:
  makes jelly of the dearest:
    - { do: load, item: $fruits.middling, tiles: { find: empty Keg } }
    - { do: load, item: $fruits.dear, tiles: { find: empty Jar } }
    - *wait
    - *return
    - *collect
  comes back too soon:
    - { do: load, item: $fruits.dear, tiles: { find: empty Keg } }
    - { do: load, item: $fruits.middling, tiles: { find: empty Jar } }
    - { do: sleep, times: 3 }
    - *return
    - *collect
