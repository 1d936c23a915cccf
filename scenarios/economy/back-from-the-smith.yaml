version: 2
objective: >-
  Have Clint (the Blacksmith map) make your $wanted a Copper $wanted, and have it back in your bag within
  three days.
tags: [economy]
difficulty: medium
save: new
vary:
  wanted, other: [Axe, Pickaxe, Hoe, Watering Can]
  day: [1, 8, 15, 16]
layout:
  start: { location: Farm }
# There are bars and money for one tool, and Clint does not deliver.
setup:
  date: { season: spring, day: $day }
  time: 900
  weather: sun
  tile: $start
  clear: [{ location: Farm }]
  money: 2000
  inventory: { Copper Bar: 5 }
success: bought.Copper $wanted >= 1
milestones: [paidFor.Copper $wanted + bought.Copper $wanted >= 1]
kits: [trade]
limits: { decisions: 24, days: 3 }
solution:
  - &order
    do:
      - { do: travel, location: Blacksmith }
      - { do: buy, item: Copper $wanted, count: 1 }
  - { do: sleep, times: 2 }
  - { do: wait, minutes: 180 }
  - *order
decoys:
  waits for it at home:
    - *order
    - { do: sleep, times: 3 }
  comes back a day early:
    - *order
    - { do: sleep }
    - { do: wait, minutes: 180 }
    - *order
  upgrades another tool:
    - { do: travel, location: Blacksmith }
    - { do: buy, item: Copper $other, count: 1 }
    - { do: sleep, times: 2 }
    - { do: wait, minutes: 180 }
    - *order
