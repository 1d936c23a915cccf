version: 2
objective: Plant the $count $crop Seeds in the tilled bed $bed.
tags: [recovery, quick]
difficulty: easy
save: new
vary:
  crop: [Parsnip, Potato, Garlic, Kale, Cauliflower, Rhubarb]
  width: [4, 5]
  count: $(width * 2)
  sown: { from: 2, to: 5 }
layout:
  yard: { location: Farm, size: [15, 11] }
  bed: { within: $yard, size: [$width, 2], turn: true }
  start: { within: $yard }
setup:
  date: { season: spring, day: 5 }
  weather: sun
  tile: $start
  clear: [{ at: $yard }]
  inventory: { $crop Seeds: $count }
  soil: [{ at: $bed }]
faults:
  - kind: dialogue
    action: use
    skip: $sown
    text: A stray cat has followed you across the field. Will you take it in?
    choices: [Take it in, Send it away]
success: area($bed).crops.$crop == $count
kits: []
limits: { decisions: 9, days: 1 }
solution:
  - &sow { do: plant, item: $crop Seeds, tiles: { find: empty soil } }
  - { do: respond, choice: Take it in }
  - *sow
decoys:
  ignores the question:
    - { do: [*sow], times: 4 }
  closes it without an answer:
    - *sow
    - { do: respond }
    - *sow
