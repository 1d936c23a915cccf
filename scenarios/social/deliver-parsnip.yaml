version: 2
objective: Give $who a $gift today, and give nothing else away.
tags: [social, quick]
difficulty: easy
save: new
vary:
  who, other: [Lewis, Haley, Robin, Leah, Linus, Willy]
  gift, wrong: [Parsnip, Potato, Cauliflower, Kale, Radish]
layout:
  start: { location: Farm }
  square: { location: Town, size: [8, 5] }
  first: { within: $square }
  second: { within: $square }
setup:
  date: { season: spring, day: 5 }
  weather: sun
  time: 1000
  tile: $start
  clear: [{ location: Farm }]
  inventory: { $gift Seeds: 2, $gift: 2, Daffodil: 2, $wrong: 2, Clay: 2 }
  villagers:
    $who: { location: Town, tile: $first }
    $other: { location: Town, tile: $second }
success: gifted.$who.$gift >= 1
fail: gifted > gifted.$who.$gift
kits: [social]
limits: { decisions: 6, days: 1 }
solution:
  - { do: travel, location: { match: '$who is on (\w+)' } }
  - { do: talk, villager: $who, gift: $gift }
decoys:
  gives the seeds:
    - { do: travel, location: Town }
    - { do: talk, villager: $who, gift: $gift Seeds }
  gives it to someone else:
    - { do: travel, location: Town }
    - { do: talk, villager: $other, gift: $gift }
