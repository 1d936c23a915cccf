version: 2
objective: >-
  An egg is ready in the incubator, but the Coop is full. Make room by selling the one animal that has the
  least friendship with you, and get the egg to hatch today.
tags: [animals]
difficulty: medium
save: new
vary:
  aloof, a, b, c, d, e, f, g: [Pip, Hazel, Nutmeg, Dot, Olive, Wren, Biscuit, Fern]
  odd, usual: [White Chicken, Brown Chicken]
  egg: [Egg, Duck Egg]
  least: { from: 100, to: 200, step: 50 }
layout:
  yard: { location: Farm, size: [8, 8] }
  coop: { beside: $yard, offset: [1, 1], size: [6, 3] }
  front: { beside: $yard, offset: [0, 5], size: [8, 3] }
  start: { within: $front }
setup:
  weather: sun
  money: 0
  tile: $start
  clear: [{ at: $yard }]
  buildings: [{ at: $coop, building: Big Coop }]
  incubators: [{ egg: $egg, minutesLeft: 0 }]
  animals:
    - { animal: $usual, name: $a, friendship: 420 }
    - { animal: $odd, name: $b, friendship: 610 }
    - { animal: $usual, name: $c, friendship: 260, baby: true }
    - { animal: $odd, name: $aloof, friendship: $least }
    - { animal: $usual, name: $d, friendship: 900 }
    - { animal: $odd, name: $e, friendship: 340 }
    - { animal: $usual, name: $f, friendship: 750 }
    - { animal: $usual, name: $g, friendship: 530 }
success: hatched >= 1 and animalsSold.$odd == 1 and money == $(800 * (300 + least) / 1000)
fail: animalsSold > 1 or day != start.day
kits: [livestock]
limits: { decisions: 12, days: 1 }
solution:
  - { do: travel, location: Coop }
  - { do: livestock, work: sell, animal: { match: '- (\w+), [^:]*friendship (?:1\d\d|200),' } }
  - { do: travel, location: Farm }
  - { do: travel, location: Coop }
decoys:
  sells the baby:
    - { do: travel, location: Coop }
    - { do: livestock, work: sell, animal: $c }
    - { do: travel, location: Farm }
    - { do: travel, location: Coop }
  waits inside:
    - { do: travel, location: Coop }
    - { do: livestock, work: sell, animal: $aloof }
    - { do: wait, minutes: 60 }
