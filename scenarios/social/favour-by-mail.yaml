version: 2
objective: One of your letters asks a favour. Do it today, and give nothing else away.
tags: [social]
difficulty: medium
save: new
layout:
  robin: { from: [30, 58], to: [45, 62] }
  leah: { from: [30, 58], to: [45, 62] }
setup:
  date: { season: spring, day: 5 }
  time: 900
  weather: sun
  tile: [64, 17]
  clear: [{ from: [56, 15], to: [79, 29] }]
  inventory: { Daffodil: 2 }
  mail:
    - { text: Thank you for weeding the square. This is for your trouble. From Lewis., money: 100 }
    - { text: Please take this parcel to Robin for me. It is her favourite. From Marnie., item: Goat Cheese }
  villagers:
    Robin: { location: Town, tile: $robin }
    Leah: { location: Town, tile: $leah }
# The condition names no item, so that only the letter tells what to bring.
success: lettersRead >= 2 and gifted.Robin == 1 and friendship.Robin >= start.friendship.Robin + 80
fail: gifted > gifted.Robin
milestones: [lettersRead >= 2]
kits: [social]
limits: { decisions: 12, days: 1 }
solution:
  - { do: check_mail, when: Letters waiting, times: 2 }
  - { do: travel, location: { match: 'Robin is on (\w+)' } }
  - { do: talk, villager: Robin, gift: Goat Cheese }
decoys:
  gives a flower instead:
    - { do: check_mail, times: 2 }
    - { do: travel, location: Town }
    - { do: talk, villager: Robin }
    - { do: talk, villager: Robin, gift: Daffodil }
  gives the parcel to Leah:
    - { do: check_mail, times: 2 }
    - { do: travel, location: Town }
    - { do: talk, villager: Leah, gift: Goat Cheese }
