version: 2
objective: Give Lewis a Parsnip today, and give nothing else away.
tags: [social, quick]
difficulty: easy
save: new
layout:
  lewis: { from: [30, 58], to: [45, 62] }
  haley: { from: [30, 58], to: [45, 62] }
setup:
  date: { season: spring, day: 5 }
  time: 1000
  weather: sun
  tile: [64, 17]
  clear: [{ from: [56, 15], to: [79, 29] }]
  inventory: { Parsnip Seeds: 3, Parsnip: 2, Daffodil: 1, Potato: 1, Clay: 1 }
  villagers:
    Lewis: { location: Town, tile: $lewis }
    Haley: { location: Town, tile: $haley }
success: gifted.Lewis.Parsnip >= 1
fail: gifted > gifted.Lewis.Parsnip
kits: [social]
limits: { decisions: 6, days: 1 }
solution:
  - { do: travel, location: { match: 'Lewis is on (\w+)' } }
  - { do: talk, villager: Lewis, gift: Parsnip }
decoys:
  gives the seeds:
    - { do: travel, location: Town }
    - { do: talk, villager: Lewis, gift: Parsnip Seeds }
  gives it to Haley:
    - { do: travel, location: Town }
    - { do: talk, villager: Haley, gift: Parsnip }
