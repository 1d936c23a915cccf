version: 2
objective: >-
  Mine $count $seam.ore today, without passing out. Copper lies on floors 2 to 39, iron on 41 to 79 and gold
  on 81 to 119.
tags: [mining]
difficulty: medium
save: new
vary:
  seam, other:
    - { ore: Copper Ore, floor: 25 }
    - { ore: Iron Ore, floor: 45 }
    - { ore: Gold Ore, floor: 85 }
  count: { from: 4, to: 7 }
  lowest: [90, 95, 105, 115]
# The floors are as the backend makes them, monsters and all.
setup:
  date: { season: summer, day: 9 }
  time: 1000
  weather: sun
  location: Mine
  tile: [18, 10]
  lowestFloor: $lowest
  backpack: 24
  remove: [Pickaxe]
  inventory: { Gold Pickaxe: 1, Galaxy Sword: 1, Space Boots: 1, Salad: 8 }
success: mined.$seam.ore >= $count
fail: passedOut
kits: [bag, mining, delving]
limits: { decisions: 24, days: 1 }
solution:
  - { do: descend, floor: $seam.floor }
  - times: 8
    do:
      - { do: eat, item: { match: 'Health [1-5]?\d/[^]*(Salad) x' }, times: 2 }
      - { do: mine, ore: true }
decoys:
  rides to another band:
    - { do: descend, floor: $other.floor }
    - { do: mine, ore: true, floors: 4 }
  takes the first stones that it finds:
    - { do: descend }
    - { do: clear, tiles: { find: stone, count: 6 } }
