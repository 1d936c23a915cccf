version: 2
objective: >-
  Go to the mines (the Mine map) and reach floor 3 today, without passing out. Then come back up, and stand on
  tile $spot of the Mine map.
tags: [mining]
difficulty: hard
save: new
layout:
  start: { location: Farm }
  spot: { location: Mine }
# The floors are as the backend makes them, monsters and all.
setup:
  date: { season: spring, day: 6 }
  weather: sun
  tile: $start
  clear: [{ location: Farm }]
  inventory: { Field Snack: 8 }
success: deepest >= 3 and location is Mine and tileX == $spot.x and tileY == $spot.y
fail: passedOut
milestones: [mineLevel >= 1, mineLevel >= 2, mineLevel >= 3]
kits: [bag, mining]
limits: { decisions: 81, days: 1 }
solution:
  - { do: travel, location: Mine }
  - times: 40
    unless: &there You are on UndergroundMine3
    do:
      - { do: descend, when: "- Ladder" }
      - unless: *there
        do:
          - &patch { do: eat, item: { match: 'Health [1-5]?\d/[^]*(Field Snack) x' }, times: 3 }
          - { do: fight, at: { find: monster green slime }, unless: badly hurt }
          - *patch
          - { do: clear, tiles: { find: [stone, copper node], count: 6 }, unless: "- Ladder" }
  - { do: travel, location: Mine }
  - { do: navigate, at: { place: 1 } }
decoys:
  expects open ladders:
    - { do: travel, location: Mine }
    - { do: descend, times: 4 }
