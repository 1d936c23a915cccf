version: 2
objective: >-
  Take what is in the chest on floor $chest.floor of the mines, today. Your pickaxe is at the smith's, and
  you have no weapon.
tags: [mining]
difficulty: medium
save: new
vary:
  chest:
    - { floor: 10, item: Leather Boots }
    - { floor: 20, item: Steel Smallsword }
    - { floor: 50, item: Tundra Boots }
    - { floor: 60, item: Crystal Dagger }
  above: { from: 2, to: 3 }
# The lift stops five floors above the chest, and there is Stone for a Staircase on each floor from here.
setup:
  date: { season: summer, day: 9 }
  time: 1000
  weather: sun
  levels: { mining: 2 }
  remove: [Pickaxe, Scythe]
  inventory: { Stone: $(99 * above) }
  floor: $(chest.floor - above)
  stock: { stones: [10, 20] }
success: foraged.$chest.item >= 1
fail: passedOut
kits: [crafting, mining]
show: { recipes: [Staircase, all] }
limits: { decisions: 21, days: 1 }
solution:
  - { do: craft, item: Staircase, count: $above }
  - { do: descend, staircase: true, times: $above }
  - { do: harvest, tiles: { find: pickup $chest.item } }
decoys:
  asks the lift for a floor that it has not reached:
    - { do: descend, floor: $chest.floor }
    - { do: harvest, tiles: { find: pickup } }
  builds one staircase:
    - { do: craft, item: Staircase }
    - { do: descend, staircase: true, times: 3 }
    - { do: harvest, tiles: { find: pickup } }
