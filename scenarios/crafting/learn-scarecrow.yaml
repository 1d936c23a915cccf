version: 2
objective: >-
  Craft a Scarecrow and place it on Farm tile $spot, beside the bed $bed, today or tomorrow. You have the
  materials, but have yet to earn the recipe.
tags: [crafting]
difficulty: hard
save: new
vary:
  crop: [Cauliflower, Kale, Rhubarb, Potato]
layout:
  yard: { location: Farm, size: [15, 11] }
  garden: { within: $yard, size: [6, 2] }
  bed: { beside: $garden, size: [4, 2] }
  spot: { beside: $garden, offset: [5, 0] }
  start: { within: $yard }
# The harvest earns farming level 1, whose recipes come overnight.
setup:
  date: { season: spring, day: 18 }
  weather: sun
  forecast: [sun]
  tile: $start
  clear: [{ location: Farm }]
  inventory: { Wood: 50, Coal: 1, Fiber: 20 }
  soil: [{ at: $bed, crop: $crop, ripe: true }]
success: crafted.Scarecrow >= 1 and tile($spot).thing is Scarecrow
milestones: [level.farming >= 1]
kits: [crafting]
limits: { decisions: 16, days: 2 }
solution:
  - { do: harvest, tiles: { find: ripe } }
  - { do: sleep }
  - { do: craft, item: Scarecrow }
  - { do: travel, location: Farm }
  - { do: till, tiles: { place: 1 }, when: thing = Artifact Spot } # one can come up overnight
  - { do: place, item: Scarecrow, at: { place: 1 } }
decoys:
  does not sleep on it:
    - { do: harvest, tiles: { find: ripe } }
    - { do: craft, item: Scarecrow }
    - { do: place, item: Scarecrow, at: { place: 1 } }
  harvests a day late:
    - { do: sleep }
    - { do: travel, location: Farm }
    - { do: harvest, tiles: { find: ripe } }
    - { do: craft, item: Scarecrow }
    - { do: place, item: Scarecrow, at: { place: 1 } }
