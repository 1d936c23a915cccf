version: 2
objective: Sow $count $crop Seeds anywhere on the farm, and water them today.
tags: [planting, portable, quick]
difficulty: easy
save: new
vary:
  crop: [Carrot, Potato, Kale, Cauliflower, Rhubarb] # A save is least likely to grow the first already.
  count: [6, 5, 7, 8]
setup:
  location: Farm
  weather: sun
  forecast: [sun]
  stamina: 270
  remove: [Hoe, Copper Hoe, Steel Hoe, Gold Hoe, Iridium Hoe,
    Watering Can, Copper Watering Can, Steel Watering Can, Gold Watering Can, Iridium Watering Can]
  inventory: { Hoe: 1, Watering Can: 1, $crop Seeds: $count }
  water: 40
  withoutSave:
    date: { season: spring, day: 5 }
    clear: [{ from: [56, 15], to: [79, 29] }]
    soil: [{ from: [72, 19], to: [74, 20], crop: Garlic }]
    debris: [{ from: [59, 18], to: [69, 22], count: 24, kind: grass }]
requires: season is spring and crops.$crop == 0
success: sown.$crop >= $count and wateredCrops.$crop >= $count
fail: day != start.day # Or a sprinkler could do the work overnight.
kits: []
limits: { decisions: 10, days: 1 }
solution:
  - { do: till, tiles: { find: diggable, count: $count } }
  - { do: plant, item: $crop Seeds, tiles: { find: empty soil, count: $count } }
  - { do: water, tiles: { find: unwatered $crop } }
decoys:
  leaves them dry:
    - { do: till, tiles: { find: diggable, count: $count } }
    - { do: plant, item: $crop Seeds, tiles: { find: empty soil, count: $count } }
  waters other crops:
    - { do: till, tiles: { find: diggable, count: $count } }
    - { do: plant, item: $crop Seeds, tiles: { find: empty soil, count: $count } }
    - { do: water, tiles: { find: unwatered garlic } }
