version: 2
objective: >-
  Get $ripe $old crops out of the bed $bed, and have $new growing on all 8 of its tiles by tomorrow night.
tags: [calendar]
difficulty: medium
save: new
vary:
  turn:
    - { season: spring, ending: [Cauliflower, Kale, Rhubarb], coming: [Melon, Radish, Tomato] }
    - { season: summer, ending: [Melon, Radish, Red Cabbage], coming: [Pumpkin, Yam, Eggplant] }
  old: $turn.ending
  new: $turn.coming
  ripe: { from: 3, to: 5 }
layout:
  yard: { location: Farm, size: [15, 11] }
  bed: { within: $yard, size: [4, 2], turn: true }
  start: { within: $yard }
setup:
  date: { season: $turn.season, day: 28 }
  weather: sun
  tile: $start
  clear: [{ location: Farm }]
  forecast: [sun, sun]
  inventory: { $new Seeds: 8 }
  soil:
    - { at: $bed, crop: $old, daysLeft: 3 }
    - { at: $bed, count: $ripe, crop: $old, ripe: true }
success: harvested.$old >= $ripe and area($bed).crops.$new == 8
kits: []
limits: { decisions: 21, days: 2 }
solution:
  - { do: harvest, tiles: { find: ripe } }
  - &replant
    do:
      - { do: sleep }
      - { do: travel, location: Farm }
      - { do: clear, tiles: { find: dead crop } }
      - { do: till, tiles: { find: diggable, place: 1 } }
      - { do: plant, item: $new Seeds, tiles: { place: 1 } }
decoys:
  leaves the harvest for tomorrow:
    - *replant
  sows a day early:
    - { do: harvest, tiles: { find: ripe } }
    - { do: plant, item: $new Seeds, tiles: { place: 1 } }
    - { do: sleep }
