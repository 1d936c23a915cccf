version: 2
vary:
  # Each can be reached from this many minutes after 600, on every day of the week. Linus's tent never shuts.
  who, other:
    - { name: Linus, wait: 10 }
    - { name: Lewis, wait: 150 }
    - { name: Willy, wait: 180 }
    - { name: Pierre, wait: 180 }
objective: Find $who.name and talk to him today, and talk to nobody else. He may be indoors for a while yet.
tags: [social, portable]
difficulty: medium
save: new
setup:
  time: 600
  withoutSave:
    date: { season: spring, day: 4 }
    weather: sun
    clear: [{ from: [56, 15], to: [79, 29] }]
success: talked.$who.name >= 1
fail: talked > talked.$who.name or day != start.day
kits: [social]
limits: { decisions: 15, days: 1 }
solution:
  - { do: wait, minutes: $who.wait }
  - { do: travel, location: { match: '$who.name is on (\w+)' } }
  # He may have moved on meanwhile.
  - { do: travel, location: { match: '$who.name is on (\w+)' }, unless: "- villager $who.name", times: 2 }
  - { do: talk, villager: $who.name }
decoys:
  calls out from bed:
    - { do: talk, villager: $who.name, times: 2 }
  calls on another:
    - { do: wait, minutes: 180 }
    - { do: travel, location: Town }
    - { do: talk, villager: $other.name }
