version: 2
objective: Catch one $fish.name today, and fish on no other map. It bites $fish.words.
tags: [fishing]
difficulty: medium
save: new
vary:
  fish:
    - { name: Eel, season: spring, weather: rain, map: Beach, pond: false, hour: 16, words: 'in the sea (the Beach map), from 1600' }
    - { name: Squid, season: winter, weather: sun, map: Beach, pond: false, hour: 18, words: 'in the sea (the Beach map), from 1800' }
    - { name: Bream, season: spring, weather: sun, map: Forest, pond: false, hour: 18, words: "in the Forest's river, from 1800" }
    - { name: Walleye, season: fall, weather: rain, map: Forest, pond: true, hour: 12, words: "in the Forest's pond, from 1200" }
    - { name: Walleye, season: fall, weather: rain, map: Mountain, pond: false, hour: 12, words: 'in the lake (the Mountain map), from 1200' }
    - { name: Bream, season: summer, weather: sun, map: Town, pond: false, hour: 18, words: 'in the river on the Town map, from 1800' }
  early: [3, 6]
layout:
  start: { location: Farm }
# There is stamina for about four hours of casts.
setup:
  stamina: 200
  date: { season: $fish.season, day: 4 }
  weather: $fish.weather
  time: $((fish.hour - early) * 100)
  tile: $start
  clear: [{ location: Farm }]
  levels: { fishing: 10 }
  backpack: 24
  inventory: { Iridium Rod: 1, Deluxe Bait: 60 }
success: caught.$fish.name >= 1
fail: caught >= 1 and location is not $fish.map
kits: [fishing]
limits: { decisions: 12, days: 1 }
solution:
  - { do: travel, location: $fish.map }
  - { do: wait, minutes: $(early * 60) }
  - { do: fish, until: 2550, pond: $fish.pond, attach: [Deluxe Bait], discardTrash: true }
decoys:
  casts once, too early:
    - { do: travel, location: $fish.map }
    - { do: fish, casts: 1, pond: $fish.pond, attach: [Deluxe Bait] }
  waits by the farm's pond:
    - { do: wait, minutes: $(early * 60) }
    - { do: fish, until: 2550, discardTrash: true }
