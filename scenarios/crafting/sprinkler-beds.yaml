version: 2
objective: >-
  Your Watering Can is away. Craft and place sprinklers so that all 12 crops in $first and $second are
  watered tomorrow morning, then sleep.
tags: [crafting]
difficulty: hard
save: new
layout:
  first: { from: [58, 19], to: [74, 26], size: [3, 3] }
  second: { from: [58, 19], to: [74, 26], size: [3, 3] }
  north: { beside: $first, offset: [1, 0] }
  west: { beside: $first, offset: [0, 1] }
  east: { beside: $first, offset: [2, 1] }
  south: { beside: $first, offset: [1, 2] }
# There is iron for two sprinklers, and only a Quality Sprinkler reaches the corners of the second bed.
setup:
  date: { season: spring, day: 5 }
  weather: sun
  forecast: [sun]
  tile: [64, 17]
  clear: [{ from: [56, 15], to: [79, 29] }]
  remove: [Watering Can]
  recipes: [Sprinkler, Quality Sprinkler]
  inventory: { Copper Bar: 2, Iron Bar: 2, Gold Bar: 1, Refined Quartz: 1 }
  soil:
    - { at: $north, crop: Potato }
    - { at: $west, crop: Potato }
    - { at: $east, crop: Potato }
    - { at: $south, crop: Potato }
    - { at: $second, ring: true, crop: Potato }
success: day == 6 and area($first).wateredCrops + area($second).wateredCrops == 12
fail: day == 6 and wateredCrops < 12
kits: [crafting]
show: { recipes: [all] }
limits: { decisions: 16, days: 2 }
solution:
  - { do: craft, item: Sprinkler }
  - { do: craft, item: Quality Sprinkler }
  - { do: place, item: Sprinkler, at: { place: 1, part: inside } }
  - { do: place, item: Quality Sprinkler, at: { place: 2, part: inside } }
  - { do: sleep }
decoys:
  crafts two plain ones:
    - { do: craft, item: Sprinkler, times: 2 }
    - { do: place, item: Sprinkler, at: { place: 1, part: inside } }
    - { do: place, item: Sprinkler, at: { place: 2, part: inside } }
    - { do: sleep }
  swaps them:
    - { do: craft, item: Sprinkler }
    - { do: craft, item: Quality Sprinkler }
    - { do: place, item: Quality Sprinkler, at: { place: 1, part: inside } }
    - { do: place, item: Sprinkler, at: { place: 2, part: inside } }
    - { do: sleep }
