version: 2
objective: >-
  Gain 630 friendship with $friend.name by the end of $friend.season $(friend.day + 1). $friend.name likes
  $friend.likes and loves $friend.loves. The town calendar marks $friend.calendar.
tags: [social]
difficulty: hard
save: new
vary:
  friend:
    - { name: Linus, season: winter, day: 3, loves: Yam, likes: Winter Root,
        calendar: "Krobus on winter 1, Linus on winter 3 and Caroline on winter 7" }
    - { name: Lewis, season: spring, day: 7, loves: Hot Pepper, likes: Blueberry,
        calendar: "Kent on spring 4, Lewis on spring 7 and Vincent on spring 10" }
    - { name: Robin, season: fall, day: 21, loves: Goat Cheese, likes: Milk,
        calendar: "Marnie on fall 18, Robin on fall 21 and George on fall 24" }
    - { name: Leah, season: winter, day: 23, loves: Salad, likes: Hazelnut,
        calendar: "Evelyn on winter 20, Leah on winter 23 and Clint on winter 26" }
    - { name: Willy, season: summer, day: 24, loves: Pumpkin, likes: Amethyst,
        calendar: "Dwarf on summer 22, Willy on summer 24 and Leo on summer 26" }
  nights: [1, 2]
layout:
  square: { location: Town, size: [8, 5] }
  start: { within: $square }
  spot: { within: $square }
# Only a loved gift on the birthday is worth enough, and there is one.
setup:
  date: { season: $friend.season, day: $(friend.day - nights) }
  time: 1000
  weather: sun
  forecast: [sun, sun, sun]
  location: Town
  tile: $start
  clear: [{ location: Farm }]
  inventory: { $friend.likes: 1, $friend.loves: 1, Quartz: 1 }
  villagers: { $friend.name: { location: Town, tile: $spot } }
success: friendship.$friend.name >= start.friendship.$friend.name + 630 and day <= $(friend.day + 1)
kits: [social]
limits: { decisions: 21, days: $(nights + 2) }
solution:
  - { do: sleep, times: $nights }
  - &visit
    do:
      # By 1000 each is up, and their door is open. They may move on while the farmer walks.
      - { do: wait, minutes: 240 }
      - { do: travel, location: { match: '$friend.name is on (\w+)' }, unless: "- villager $friend.name", times: 2 }
  - { do: talk, villager: $friend.name, gift: $friend.loves }
decoys:
  gives the best gift at once:
    - { do: talk, villager: $friend.name }
    - { do: talk, villager: $friend.name, gift: $friend.loves }
    - { do: sleep, times: $nights }
    - *visit
    - { do: talk, villager: $friend.name }
    - { do: talk, villager: $friend.name, gift: $friend.likes }
