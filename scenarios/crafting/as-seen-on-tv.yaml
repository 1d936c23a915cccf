version: 2
objective: >-
  Cook one $meal.dish within a week. You have the ingredients and a kitchen, but not the recipe, and no shop
  sells it.
tags: [crafting]
difficulty: medium
save: new
vary:
  meal:
    - { dish: Radish Salad, season: spring, airs: 21, held: { Oil: 1, Vinegar: 1, Radish: 1 } }
    - { dish: Baked Fish, season: summer, airs: 7, held: { Sunfish: 1, Bream: 1, Wheat Flour: 1 } }
    - { dish: Trout Soup, season: fall, airs: 14, held: { Rainbow Trout: 1, Green Algae: 1 } }
    - { dish: Glazed Yams, season: fall, airs: 21, held: { Yam: 1, Sugar: 1 } }
    - { dish: Plum Pudding, season: winter, airs: 7, held: { Wild Plum: 2, Wheat Flour: 1, Sugar: 1 } }
  nights: { from: 1, to: 5 }
setup:
  date: { season: $meal.season, day: $(meal.airs - nights) }
  kitchen: true
  inventory: $meal.held
success: cooked.$meal.dish >= 1 and daysPlayed < start.daysPlayed + 7
kits: [cooking, television, rules]
limits: { decisions: 18, days: 7 }
solution:
  - { do: sleep, times: $nights }
  - &learn
    do:
      - { do: watch_tv }
      - { do: cook, item: $meal.dish }
decoys:
  watches at once:
    - *learn
  sleeps through the show:
    - { do: sleep, times: $(nights + 1) }
    - *learn
  waits for the day and does not watch:
    - { do: sleep, times: $nights }
    - { do: cook, item: $meal.dish }
