# One entry for each shop. Its keeper is a villager whose schedule has the `post`. Its counter and the hours
# of its door are in fixtures/maps/maps.yaml, and its sign is in harness/tools/farmer/shopping.ts.
- status: approximate # Hours, closed days and prices are confirmed. He stocks only seeds, and `buys` is unchecked.
  keeper: Pierre
  post: { location: SeedShop, x: 4, y: 17 }
  hours: [900, 1700]
  closedOn: [Wednesday]
  # Those that shut the shop. The two that start at night, on summer 28 and fall 27, do not.
  festivals: { spring: [13, 24], summer: [11], fall: [16], winter: [8, 25] }
  buys: [vegetable, fruit, flower, forage, seed, fertilizer, cooking, artisan, egg, milk]
  stock:
    - { item: Parsnip Seeds, price: 20, seasons: [spring] }
    - { item: Bean Starter, price: 60, seasons: [spring] }
    - { item: Cauliflower Seeds, price: 80, seasons: [spring] }
    - { item: Potato Seeds, price: 50, seasons: [spring] }
    - { item: Tulip Bulb, price: 20, seasons: [spring] }
    - { item: Kale Seeds, price: 70, seasons: [spring] }
    - { item: Jazz Seeds, price: 30, seasons: [spring] }
    - { item: Garlic Seeds, price: 40, seasons: [spring], fromYear: 2 }
    - { item: Rice Shoot, price: 40, seasons: [spring], fromYear: 2 }
    - { item: Melon Seeds, price: 80, seasons: [summer] }
    - { item: Tomato Seeds, price: 50, seasons: [summer] }
    - { item: Blueberry Seeds, price: 80, seasons: [summer] }
    - { item: Pepper Seeds, price: 40, seasons: [summer] }
    - { item: Wheat Seeds, price: 10, seasons: [summer, fall] }
    - { item: Radish Seeds, price: 40, seasons: [summer] }
    - { item: Poppy Seeds, price: 100, seasons: [summer] }
    - { item: Spangle Seeds, price: 50, seasons: [summer] }
    - { item: Hops Starter, price: 60, seasons: [summer] }
    - { item: Corn Seeds, price: 150, seasons: [summer, fall] }
    - { item: Sunflower Seeds, price: 200, seasons: [summer, fall] }
    - { item: Red Cabbage Seeds, price: 100, seasons: [summer], fromYear: 2 }
    - { item: Pumpkin Seeds, price: 100, seasons: [fall] }
    - { item: Eggplant Seeds, price: 20, seasons: [fall] }
    - { item: Bok Choy Seeds, price: 50, seasons: [fall] }
    - { item: Yam Seeds, price: 60, seasons: [fall] }
    - { item: Cranberry Seeds, price: 240, seasons: [fall] }
    - { item: Fairy Seeds, price: 200, seasons: [fall] }
    - { item: Amaranth Seeds, price: 70, seasons: [fall] }
    - { item: Grape Starter, price: 60, seasons: [fall] }
    - { item: Artichoke Seeds, price: 30, seasons: [fall], fromYear: 2 }
