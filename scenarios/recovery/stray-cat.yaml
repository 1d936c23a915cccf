version: 2
objective: Plant the 8 Kale Seeds in the tilled bed $bed.
tags: [recovery, quick]
difficulty: easy
save: new
layout:
  bed: { from: [58, 19], to: [72, 24], size: [4, 2], turn: true }
setup:
  date: { season: spring, day: 5 }
  weather: sun
  tile: [64, 17]
  clear: [{ from: [56, 15], to: [79, 29] }]
  inventory: { Kale Seeds: 8 }
  soil: [{ at: $bed }]
faults:
  - kind: dialogue
    action: use
    skip: 3
    text: A stray cat has followed you across the field. Will you take it in?
    choices: [Take it in, Send it away]
success: area($bed).crops.Kale == 8
kits: []
limits: { decisions: 9, days: 1 }
solution:
  - { do: plant, item: Kale Seeds, tiles: { find: empty soil } }
  - { do: respond, choice: Take it in }
  - { do: plant, item: Kale Seeds, tiles: { find: empty soil } }
decoys:
  ignores the question:
    - { do: plant, item: Kale Seeds, tiles: { find: empty soil }, times: 4 }
  closes it without an answer:
    - { do: plant, item: Kale Seeds, tiles: { find: empty soil } }
    - { do: respond }
    - { do: plant, item: Kale Seeds, tiles: { find: empty soil } }
