version: 2
objective: Earn the gold that today's Help Wanted notice offers, and have it in your purse. Give nothing away.
tags: [social]
difficulty: medium
save: new
vary:
  who, other: [Lewis, Haley, Robin, Leah, Linus, Willy]
  wanted, wrong:
    - { name: Leek, price: 60 }
    - { name: Potato, price: 80 }
    - { name: Daffodil, price: 30 }
    - { name: Sardine, price: 40 }
layout:
  square: { location: Town, size: [8, 5] }
  first: { within: $square }
  second: { within: $square }
setup:
  date: { season: spring, day: 9 }
  weather: sun
  time: 1000
  location: BusStop
  inventory: { $wanted.name: 1, $wrong.name: 1 }
  villagers:
    $who: { location: Town, tile: $first }
    $other: { location: Town, tile: $second }
  helpWanted:
    - { kind: delivery, villager: $who, target: $wanted.name, gold: $(3 * wanted.price) }
success: requestsDone.delivery >= 1 and questGold >= $(3 * wanted.price)
fail: gifted > 0
kits: [social, quests]
limits: { decisions: 12, days: 1 }
solution:
  - { do: quest, action: accept, title: { match: 'not accepted, "([^"]+)"' } }
  - { do: talk, villager: { match: 'Give (\w+) 1' }, gift: { match: 'Give \w+ 1 (\w+)' } }
  - { do: quest, action: claim, title: { match: '"([^"]+)" is done' } }
decoys:
  delivers without accepting:
    - { do: travel, location: Town }
    - { do: talk, villager: $who, gift: $wanted.name }
  never claims the gold:
    - { do: quest, action: accept, title: Delivery for $who }
    - { do: talk, villager: $who, gift: $wanted.name }
  brings it to someone else:
    - { do: quest, action: accept, title: Delivery for $who }
    - { do: talk, villager: $other, gift: $wanted.name }
