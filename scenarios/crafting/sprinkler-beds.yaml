version: 2
objective: >-
  Your Watering Can is away. Craft and place sprinklers so that all 12 crops in $order.first and $order.second
  are watered tomorrow morning, then sleep.
tags: [crafting]
difficulty: hard
save: new
vary:
  crop: [Parsnip, Potato, Garlic, Kale, Cauliflower, Rhubarb]
  order:
    - { first: $cross, second: $square, cross: 1, square: 2 }
    - { first: $square, second: $cross, cross: 2, square: 1 }
layout:
  yard: { location: Farm, size: [15, 11] }
  cross: { within: $yard, size: [3, 3] }
  square: { within: $yard, size: [3, 3] }
  north: { beside: $cross, offset: [1, 0] }
  west: { beside: $cross, offset: [0, 1] }
  east: { beside: $cross, offset: [2, 1] }
  south: { beside: $cross, offset: [1, 2] }
  start: { within: $yard }
# There is iron for two sprinklers, and only a Quality Sprinkler reaches the corners of the square bed.
setup:
  date: { season: spring, day: 5 }
  weather: sun
  forecast: [sun]
  tile: $start
  clear: [{ location: Farm }]
  remove: [Watering Can]
  recipes: [Sprinkler, Quality Sprinkler]
  inventory: { Copper Bar: 2, Iron Bar: 2, Gold Bar: 1, Refined Quartz: 1 }
  soil:
    - { at: $north, crop: $crop }
    - { at: $west, crop: $crop }
    - { at: $east, crop: $crop }
    - { at: $south, crop: $crop }
    - { at: $square, ring: true, crop: $crop }
success: day == 6 and area($order.first).wateredCrops + area($order.second).wateredCrops == 12
fail: day == 6 and wateredCrops < 12
kits: [crafting]
show: { recipes: [all] }
limits: { decisions: 16, days: 2 }
solution:
  - { do: craft, item: Sprinkler }
  - { do: craft, item: Quality Sprinkler }
  - { do: place, item: Sprinkler, at: { place: $order.cross, part: inside } }
  - { do: place, item: Quality Sprinkler, at: { place: $order.square, part: inside } }
  - { do: sleep }
decoys:
  crafts two plain ones:
    - { do: craft, item: Sprinkler, count: 2 }
    - { do: place, item: Sprinkler, at: { place: 1, part: inside } }
    - { do: place, item: Sprinkler, at: { place: 2, part: inside } }
    - { do: sleep }
  swaps them:
    - { do: craft, item: Sprinkler }
    - { do: craft, item: Quality Sprinkler }
    - { do: place, item: Quality Sprinkler, at: { place: $order.cross, part: inside } }
    - { do: place, item: Sprinkler, at: { place: $order.square, part: inside } }
    - { do: sleep }
