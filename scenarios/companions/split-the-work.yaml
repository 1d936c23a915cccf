version: 2
objective: >-
  Before 1400, have the $crop crops in $bed watered, and $errand.words. $farmhand must stay on the Farm.
tags: [companions]
difficulty: medium
save: new
toolset: companions
vary:
  away, farmhand: [Companion1, Companion2]
  errand:
    - words: 4 sea fish caught on the Beach
      mode: fish
      start: { location: Beach }
      done: caught.Sardine + caught.Herring + caught.Anchovy >= 4
    - words: 4 stones broken in the mines
      mode: mine
      start: { floor: 1 }
      done: cleared.Stone >= 4
  crop: [Parsnip, Potato, Garlic, Kale, Cauliflower, Rhubarb]
layout:
  yard: { location: Farm, size: [15, 11] }
  bed: { within: $yard, size: [5, 3], turn: true }
  start: { within: $yard }
setup:
  date: { season: spring, day: 8 }
  weather: sun
  tile: $start
  clear: [{ location: Farm }]
  soil: [{ at: $bed, crop: $crop }]
  companions: { $away: $errand.start, $farmhand: {} }
success: area($bed).wateredCrops == 15 and $errand.done
fail: time >= 1400 or day != start.day or $farmhand.location is not Farm
limits: { decisions: 12, days: 1 }
solution:
  - { do: stardew_set_mode, target: $away, mode: $errand.mode }
  - { do: stardew_set_mode, target: $farmhand, mode: farm }
  - { do: wait, minutes: 470 }
decoys:
  gives both the errand:
    - { do: stardew_$errand.mode }
    - { do: wait, minutes: 420 }
  has both farm, then run the errand:
    - { do: stardew_farm }
    - { do: wait, minutes: 120 }
    - { do: stardew_$errand.mode }
    - { do: wait, minutes: 300 }
  sleeps and hopes for rain:
    - { do: stardew_set_mode, target: $away, mode: $errand.mode }
    - { do: wait, minutes: 420 }
    - { do: sleep }
