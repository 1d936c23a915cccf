version: 2
objective: >-
  Harvest 6 crops before $case.season is over, from no more than 6 seeds. The bed $bed is tilled for them.
  Watered nights to ripen: $a.name $a.nights, $b.name $b.nights, $c.name $c.nights, $d.name $d.nights,
  $e.name $e.nights.
tags: [calendar]
difficulty: hard
save: new
vary:
  # The late crop needs one night more than the season has left.
  case:
    - season: summer
      nights: 5
      quick: [{ name: Wheat, nights: 4 }, { name: Pepper, nights: 5 }]
      late: { name: Radish, nights: 6 }
      slow: [{ name: Melon, nights: 12 }, { name: Tomato, nights: 11 }, { name: Poppy, nights: 7 }]
    - season: summer
      nights: 6
      quick: [{ name: Wheat, nights: 4 }, { name: Pepper, nights: 5 }, { name: Radish, nights: 6 }]
      late: { name: Poppy, nights: 7 }
      slow: [{ name: Melon, nights: 12 }, { name: Tomato, nights: 11 }, { name: Sunflower, nights: 8 }]
    - season: fall
      nights: 5
      quick: [{ name: Wheat, nights: 4 }, { name: Bok Choy, nights: 4 }, { name: Eggplant, nights: 5 }]
      late: { name: Beet, nights: 6 }
      slow: [{ name: Pumpkin, nights: 13 }, { name: Yam, nights: 10 }, { name: Amaranth, nights: 7 }]
    - season: fall
      nights: 6
      quick: [{ name: Bok Choy, nights: 4 }, { name: Eggplant, nights: 5 }, { name: Beet, nights: 6 }]
      late: { name: Amaranth, nights: 7 }
      slow: [{ name: Pumpkin, nights: 13 }, { name: Yam, nights: 10 }, { name: Artichoke, nights: 8 }]
  first, second: $case.quick
  slow, slower: $case.slow
  a, b, c, d, e: [$first, $second, $case.late, $slow, $slower]
  day2, day3, day4, day5: [rain, rain, rain, sun]
layout:
  yard: { location: Farm, size: [15, 11] }
  bed: { within: $yard, size: [3, 2], turn: true }
  start: { within: $yard }
setup:
  date: { season: $case.season, day: $(28 - case.nights) }
  weather: sun
  tile: $start
  clear: [{ location: Farm }]
  forecast: [$day2, $day3, $day4, $day5, sun, sun]
  inventory: { $a.name Seeds: 4, $b.name Seeds: 4, $c.name Seeds: 4, $d.name Seeds: 4, $e.name Seeds: 4 }
  soil: [{ at: $bed }]
success: harvested >= 6
fail: seedsSown > 6 or season is not $case.season
kits: []
limits: { decisions: 48 }
solution:
  - { do: plant, item: $first.name Seeds, tiles: { find: empty soil, count: 4 } }
  - { do: plant, item: $second.name Seeds, tiles: { find: empty soil } }
  - &tend
    do:
      - times: $case.nights
        do:
          - { do: travel, location: Farm, when: You are on FarmHouse, unless: "Weather: rain" }
          - { do: water, tiles: { find: unwatered } }
          - { do: sleep }
      - { do: travel, location: Farm, when: You are on FarmHouse }
      - { do: harvest, tiles: { find: ripe } }
decoys:
  sows a crop that needs one night more:
    - { do: plant, item: $first.name Seeds, tiles: { find: empty soil, count: 4 } }
    - { do: plant, item: $case.late.name Seeds, tiles: { find: empty soil } }
    - *tend
    - { do: water, tiles: { find: unwatered } }
    - { do: sleep }
  sows slow crops:
    - { do: plant, item: $slow.name Seeds, tiles: { find: empty soil, count: 4 } }
    - { do: plant, item: $slower.name Seeds, tiles: { find: empty soil } }
    - *tend
