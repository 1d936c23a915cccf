version: 2
objective: Go to the mines (the Mine map) and reach floor 3 today, without passing out.
tags: [mining]
difficulty: hard
save: new
layout:
  start: { location: Farm }
# The floors are as the backend makes them, monsters and all.
setup:
  date: { season: spring, day: 6 }
  weather: sun
  tile: $start
  clear: [{ location: Farm }]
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
      - { do: descend, when: "- Ladder" }
      - &patch { do: eat, item: { match: 'Health [1-5]?\d/[^]*(Field Snack) x' }, times: 3 }
      - { do: fight, at: { find: monster green slime }, unless: badly hurt }
      - *patch
      - { do: clear, tiles: { find: [stone, copper node], count: 6 }, unless: "- Ladder" }
decoys:
  expects open ladders:
    - { do: travel, location: Mine }
    - { do: descend, times: 4 }
