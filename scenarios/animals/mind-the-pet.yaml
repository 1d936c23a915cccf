version: 2
objective: Pet $name the $pet, and fill its bowl with water, today. You left your Watering Can in a chest.
tags: [animals]
difficulty: easy
save: new
vary:
  pet: [Cat, Dog, Turtle]
  name: [Miso, Biscuit, Pebble, Tansy]
layout:
  yard: { location: Farm, size: [7, 5] }
  box: { within: $yard }
  start: { within: $yard }
setup:
  weather: sun
  tile: $start
  clear: [{ location: Farm }]
  remove: [Watering Can]
  objects: [{ at: $box, item: Chest, holds: { Watering Can: 1 } }]
  animals: [{ animal: $pet, name: $name }]
success: petted.$pet >= 1 and bowlsFilled >= 1
kits: [bag, animals]
limits: { decisions: 12, days: 1 }
solution:
  - &pet { do: tend, work: pet, animals: [$name] }
  - &fetch { do: chest, action: take, item: Watering Can, at: { find: chest } }
  - &water { do: tend, work: water }
decoys:
  comes without the can: [*pet, *water]
  only fills the bowl: [*fetch, *water]
