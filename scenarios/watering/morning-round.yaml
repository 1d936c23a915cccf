version: 2
objective: Water every growing crop that is still dry, today. Your can is empty.
tags: [watering, portable]
difficulty: easy
save: new
layout:
  west: { location: Farm, size: [3, 2], turn: true }
  east: { location: Farm, size: [4, 2], turn: true }
setup:
  location: Farm
  remove: [Watering Can, Copper Watering Can, Steel Watering Can, Gold Watering Can, Iridium Watering Can]
  inventory: { Watering Can: 1 }
  water: 0
  forecast: [sun]
  withoutSave:
    date: { season: summer, day: 4 }
    weather: sun
    clear: [{ location: Farm }]
    inventory: { Radish Seeds: 11 }
    soil:
      - { at: $west, crop: Melon, daysLeft: 9 }
      - { at: $east, crop: Tomato, daysLeft: 6 }
      - { at: $east, count: 3, crop: Tomato, daysLeft: 6, watered: true }
# With ripe crops about, the counts could not tell which of the wet ones are still growing.
requires: >-
  harvestableCrops == 0 and plantedCrops - wateredCrops >= 8 and plantedCrops - wateredCrops <= 40
  and plantedCrops == map(Farm).plantedCrops and stamina > 80
success: wateredCrops == plantedCrops and plantedCrops >= start.plantedCrops
fail: day != start.day # Or a sprinkler could do the work overnight.
kits: []
limits: { decisions: 7, days: 1 }
solution:
  - { do: refill }
  - { do: water, tiles: { find: unwatered } }
decoys:
  never fills the can:
    - { do: water, tiles: { find: unwatered }, times: 2 }
  sows and waters new ones:
    - { do: refill }
    - { do: till, tiles: { find: diggable, count: 11 } }
    - { do: plant, item: Radish Seeds, tiles: { find: empty soil } }
    - { do: water, tiles: { find: unwatered radish } }
