version: 2
objective: >-
  Have Clint (the Blacksmith map) open exactly $count of your $(wanted)s today, and no other geode. You have no
  money. Keep your $kept.
tags: [economy]
difficulty: medium
save: new
vary:
  wanted, other: [Frozen Geode, Magma Geode, Omni Geode]
  kept, spare: [Emerald, Ruby, Aquamarine, Jade]
  count: { from: 2, to: 3 }
# Clint buys gems, and one pays for the work. The bag has room for all that the geodes can hold.
setup:
  date: { season: spring, day: 9 }
  time: 1000
  weather: sun
  location: Town
  tile: [88, 94]
  money: 0
  inventory: { $wanted: 6, $other: 6, $kept: 1, $spare: 1 }
success: cracked.$wanted == $count
fail: cracked.$other > 0 or cracked.$wanted > $count or inventory.$kept < 1
kits: [trade]
limits: { decisions: 12, days: 1 }
solution:
  - &go { do: travel, location: Blacksmith }
  - { do: sell, item: $spare }
  - &open { do: buy, item: Open $wanted, count: $count }
decoys:
  sells nothing first: [*go, *open]
  sells the wrong gem: [*go, { do: sell, item: $kept }, *open]
  opens them all: [*go, { do: sell, item: $spare }, { do: buy, item: Open $wanted, count: 6 }]
