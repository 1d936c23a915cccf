version: 2
objective: >-
  The minecarts are out of order. Have them repaired, and ride one to $stop before 800 tomorrow. The Boiler
  Room's bundles repair them, or Joja does for its members. Your chest holds bars and crystals, which
  Clint (the Blacksmith map) also buys.
tags: [navigation]
difficulty: hard
save: new
vary:
  stop, other: [Mine, Town]
  bar, bar2, bar3: [Copper Bar, Iron Bar, Gold Bar]
  gem, gem2, gem3, gem4: [Quartz, Earth Crystal, Frozen Tear, Fire Quartz]
  # A member has no bundles. Whoever joins today can buy no project until tomorrow.
  way, wrong:
    - orders: {}
      bundles:
        Spring Foraging: done
        Adventurer's: done
        Blacksmith's: [$bar2, $bar3]
        Geologist's: [$gem2, $gem3, $gem4]
      steps:
        - { do: chest, action: take, item: $bar, at: { find: chest } }
        - { do: chest, action: take, item: $gem, at: { find: chest } }
        - { do: offer, items: [$bar, $gem] }
    - orders: { Joja Membership: 0 }
      bundles: {}
      steps:
        - { do: chest, action: take, item: $bar, at: { find: chest } }
        - { do: travel, location: Blacksmith }
        - { do: sell, item: $bar }
        - { do: travel, location: JojaMart }
        - { do: buy, item: Minecarts Project, count: 1 }
layout:
  yard: { location: Farm, size: [7, 5] }
  box: { within: $yard }
  start: { within: $yard }
setup:
  date: { season: spring, day: 9 }
  weather: sun
  forecast: [sun]
  time: 900
  tile: $start
  money: 14900
  clear: [{ location: Farm }]
  objects:
    - at: $box
      item: Chest
      holds: { $bar: 2, $bar2: 2, $gem: 2, $gem2: 2 }
  orders: $way.orders
  bundles: $way.bundles
success: rode.$stop >= 1
fail: day > 9 and time >= 800
kits: [trade, bag, bundles, minecarts]
limits: { decisions: 24, days: 2 }
solution:
  - &repair { do: $way.steps }
  - &sleep { do: sleep }
  - &toCart { do: travel, location: BusStop }
  - &ride { do: ride, to: $stop }
decoys:
  repairs them the other way: [{ do: $wrong.steps }, *sleep, *toCart, *ride]
  rides before the night's repair: [*repair, *toCart, *ride]
  walks there: [*repair, *sleep, { do: travel, location: $stop }]
  rides to the other stop, and walks on:
    [*repair, *sleep, *toCart, { do: ride, to: $other }, { do: travel, location: $stop }]
  joins Joja today, and buys the project tomorrow:
    - { do: travel, location: JojaMart }
    - { do: buy, item: Joja Membership, count: 1 }
    - *sleep
    - { do: travel, location: JojaMart }
    - { do: buy, item: Minecarts Project, count: 1 }
    - *ride
