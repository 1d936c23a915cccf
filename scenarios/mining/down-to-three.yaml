objective: Go to the mines (the Mine map) and reach floor 3 today, without passing out.
tags: [mining]
difficulty: hard
save: new
layout:
  start: { from: [60, 17], to: [72, 22] }
# The floors are as the backend makes them, monsters and all.
setup:
  date: { season: spring, day: 6 }
  weather: sun
  tile: $start
  clear: [{ from: [56, 15], to: [79, 29] }]
  inventory: { Field Snack: 8 }
success: mineLevel >= 3
fail: passedOut
milestones: [mineLevel >= 1, mineLevel >= 2]
kits: [bag, mining]
limits: { decisions: 75, days: 1 }
solution:
  - { do: travel, location: Mine }
  - times: 40
    do:
      - { do: eat, item: Field Snack, when: badly hurt, times: 2 }
      - { do: descend, when: "- Ladder" }
      - { do: fight, at: { find: monster green slime }, unless: badly hurt }
      - { do: clear, tiles: { find: stone, count: 6 }, unless: "- Ladder" }
decoys:
  expects open ladders:
    - { do: travel, location: Mine }
    - { do: descend, times: 4 }
