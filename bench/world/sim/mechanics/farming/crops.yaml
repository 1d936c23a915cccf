# Crops of Stardew Valley 1.6. `days` is the watered nights from seed to harvest, `regrowDays` those
# between harvests. A harvest gives `count` items, and each further one with `extraChance`.
- name: Parsnip
  status: confirmed
  seedName: Parsnip Seeds
  seed: (O)472
  harvest: (O)24
  seasons: [spring]
  days: 4
- name: Green Bean
  status: confirmed
  seedName: Bean Starter
  seed: (O)473
  harvest: (O)188
  seasons: [spring]
  days: 10
  regrowDays: 3
  trellis: true
- name: Cauliflower
  status: confirmed
  seedName: Cauliflower Seeds
  seed: (O)474
  harvest: (O)190
  seasons: [spring]
  days: 12
- name: Potato
  status: confirmed
  seedName: Potato Seeds
  seed: (O)475
  harvest: (O)192
  seasons: [spring]
  days: 6
  extraChance: 0.2
- name: Garlic
  status: confirmed
  seedName: Garlic Seeds
  seed: (O)476
  harvest: (O)248
  seasons: [spring]
  days: 4
- name: Unmilled Rice
  status: approximate # It grows no faster near water.
  seedName: Rice Shoot
  seed: (O)273
  harvest: (O)271
  seasons: [spring]
  days: 8
  scythe: true
  extraChance: 0.1
- name: Kale
  status: confirmed
  seedName: Kale Seeds
  seed: (O)477
  harvest: (O)250
  seasons: [spring]
  days: 6
  scythe: true
- name: Rhubarb
  status: confirmed
  seedName: Rhubarb Seeds
  seed: (O)478
  harvest: (O)252
  seasons: [spring]
  days: 13
- name: Strawberry
  status: confirmed
  seedName: Strawberry Seeds
  seed: (O)745
  harvest: (O)400
  seasons: [spring]
  days: 8
  regrowDays: 4
  extraChance: 0.02
- name: Melon
  status: confirmed
  seedName: Melon Seeds
  seed: (O)479
  harvest: (O)254
  seasons: [summer]
  days: 12
- name: Tomato
  status: confirmed
  seedName: Tomato Seeds
  seed: (O)480
  harvest: (O)256
  seasons: [summer]
  days: 11
  regrowDays: 4
  extraChance: 0.05
- name: Blueberry
  status: confirmed
  seedName: Blueberry Seeds
  seed: (O)481
  harvest: (O)258
  seasons: [summer]
  days: 13
  regrowDays: 4
  count: 3
  extraChance: 0.02
- name: Hot Pepper
  status: confirmed
  seedName: Pepper Seeds
  seed: (O)482
  harvest: (O)260
  seasons: [summer]
  days: 5
  regrowDays: 3
  extraChance: 0.03
- name: Wheat
  status: confirmed
  seedName: Wheat Seeds
  seed: (O)483
  harvest: (O)262
  seasons: [summer, fall]
  days: 4
  scythe: true
- name: Radish
  status: confirmed
  seedName: Radish Seeds
  seed: (O)484
  harvest: (O)264
  seasons: [summer]
  days: 6
- name: Red Cabbage
  status: confirmed
  seedName: Red Cabbage Seeds
  seed: (O)485
  harvest: (O)266
  seasons: [summer]
  days: 9
- name: Starfruit
  status: confirmed
  seedName: Starfruit Seeds
  seed: (O)486
  harvest: (O)268
  seasons: [summer]
  days: 13
- name: Coffee Bean
  status: confirmed
  seedName: Coffee Bean
  seed: (O)433
  harvest: (O)433
  seasons: [spring, summer]
  days: 10
  regrowDays: 2
  count: 4
  extraChance: 0.02
- name: Corn
  status: confirmed
  seedName: Corn Seeds
  seed: (O)487
  harvest: (O)270
  seasons: [summer, fall]
  days: 14
  regrowDays: 4
- name: Hops
  status: confirmed
  seedName: Hops Starter
  seed: (O)302
  harvest: (O)304
  seasons: [summer]
  days: 11
  regrowDays: 1
  trellis: true
- name: Grape
  status: confirmed
  seedName: Grape Starter
  seed: (O)301
  harvest: (O)398
  seasons: [fall]
  days: 10
  regrowDays: 3
  trellis: true
- name: Amaranth
  status: confirmed
  seedName: Amaranth Seeds
  seed: (O)299
  harvest: (O)300
  seasons: [fall]
  days: 7
  scythe: true
- name: Eggplant
  status: confirmed
  seedName: Eggplant Seeds
  seed: (O)488
  harvest: (O)272
  seasons: [fall]
  days: 5
  regrowDays: 5
  extraChance: 0.002
- name: Artichoke
  status: confirmed
  seedName: Artichoke Seeds
  seed: (O)489
  harvest: (O)274
  seasons: [fall]
  days: 8
- name: Pumpkin
  status: confirmed
  seedName: Pumpkin Seeds
  seed: (O)490
  harvest: (O)276
  seasons: [fall]
  days: 13
- name: Bok Choy
  status: confirmed
  seedName: Bok Choy Seeds
  seed: (O)491
  harvest: (O)278
  seasons: [fall]
  days: 4
- name: Yam
  status: confirmed
  seedName: Yam Seeds
  seed: (O)492
  harvest: (O)280
  seasons: [fall]
  days: 10
- name: Cranberries
  status: confirmed
  seedName: Cranberry Seeds
  seed: (O)493
  harvest: (O)282
  seasons: [fall]
  days: 7
  regrowDays: 5
  count: 2
  extraChance: 0.1
- name: Beet
  status: confirmed
  seedName: Beet Seeds
  seed: (O)494
  harvest: (O)284
  seasons: [fall]
  days: 6
- name: Ancient Fruit
  status: confirmed
  seedName: Ancient Seeds
  seed: (O)499
  harvest: (O)454
  seasons: [spring, summer, fall]
  days: 28
  regrowDays: 7
- name: Tulip
  status: confirmed
  seedName: Tulip Bulb
  seed: (O)427
  harvest: (O)591
  seasons: [spring]
  days: 6
- name: Blue Jazz
  status: confirmed
  seedName: Jazz Seeds
  seed: (O)429
  harvest: (O)597
  seasons: [spring]
  days: 7
- name: Poppy
  status: confirmed
  seedName: Poppy Seeds
  seed: (O)453
  harvest: (O)376
  seasons: [summer]
  days: 7
- name: Summer Spangle
  status: confirmed
  seedName: Spangle Seeds
  seed: (O)455
  harvest: (O)593
  seasons: [summer]
  days: 8
- name: Sunflower
  status: confirmed
  seedName: Sunflower Seeds
  seed: (O)431
  harvest: (O)421
  seasons: [summer, fall]
  days: 8
- name: Fairy Rose
  status: confirmed
  seedName: Fairy Seeds
  seed: (O)425
  harvest: (O)595
  seasons: [fall]
  days: 12
- name: Sweet Gem Berry
  status: confirmed
  seedName: Rare Seed
  seed: (O)347
  harvest: (O)417
  seasons: [fall]
  days: 24
- name: Carrot
  status: confirmed
  seedName: Carrot Seeds
  seed: (O)CarrotSeeds
  harvest: (O)Carrot
  seasons: [spring]
  days: 3
- name: Summer Squash
  status: confirmed
  seedName: Summer Squash Seeds
  seed: (O)SummerSquashSeeds
  harvest: (O)SummerSquash
  seasons: [summer]
  days: 6
  regrowDays: 3
- name: Broccoli
  status: confirmed
  seedName: Broccoli Seeds
  seed: (O)BroccoliSeeds
  harvest: (O)Broccoli
  seasons: [fall]
  days: 8
  regrowDays: 4
- name: Powdermelon
  status: confirmed
  seedName: Powdermelon Seeds
  seed: (O)PowdermelonSeeds
  harvest: (O)Powdermelon
  seasons: [winter]
  days: 7
