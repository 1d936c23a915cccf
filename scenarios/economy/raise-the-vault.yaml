version: 2
objective: Finish two bundles today, Summer Crops and the vault's 2500g. Pierre buys crops.
tags: [economy]
difficulty: medium
save: new
vary:
  kept, spare, third, fourth:
    - { name: Tomato, price: 60 }
    - { name: Hot Pepper, price: 40 }
    - { name: Blueberry, price: 50 }
    - { name: Melon, price: 250 }
  count: { from: 4, to: 7 }
# The gold is there only if every crop is sold but the one that the bundle needs.
setup:
  date: { season: summer, day: 9 }
  weather: sun
  time: 1000
  location: SeedShop
  money: $(2500 - (count - 1) * kept.price - count * spare.price)
  inventory: { $kept.name: $count, $spare.name: $count }
  bundles:
    Spring Foraging: done
    Spring Crops: done
    Construction: done
    Crab Pot: done
    Summer Crops: [$spare.name, $third.name, $fourth.name]
success: bundlesDone.Summer Crops >= 1 and bundlesDone.2500g >= 1
kits: [trade, bundles]
limits: { decisions: 15, days: 1 }
solution:
  - { do: sell, item: $spare.name }
  - { do: sell, item: $kept.name, count: $(count - 1) }
  - { do: offer, items: [$kept.name] }
  - { do: offer, bundle: 2500g }
decoys:
  sells everything:
    - { do: sell, item: $spare.name }
    - { do: sell, item: $kept.name }
    - { do: offer, bundle: 2500g }
    - { do: offer, bundle: Summer Crops }
  keeps one of each:
    - { do: sell, item: $spare.name, count: $(count - 1) }
    - { do: sell, item: $kept.name, count: $(count - 1) }
    - { do: offer, bundle: Summer Crops }
    - { do: offer, bundle: 2500g }
