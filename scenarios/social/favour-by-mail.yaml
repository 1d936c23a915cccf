version: 2
objective: One of your letters asks a favour. Do it today, and give nothing else away.
tags: [social]
difficulty: medium
save: new
vary:
  # Of these six, only the one named loves the parcel.
  favour, other:
    - { who: Leah, parcel: Salad }
    - { who: Lewis, parcel: Hot Pepper }
    - { who: Linus, parcel: Yam }
    - { who: Haley, parcel: Sunflower }
    - { who: Abigail, parcel: Chocolate Cake }
    - { who: Willy, parcel: Gold Bar }
  first, second:
    - { text: Thank you for weeding the square. This is for your trouble. From Gus., money: 100 }
    - { text: Please take this parcel to $favour.who for me. It is a favourite. From Marnie., item: $favour.parcel }
layout:
  start: { location: Farm }
  abigail: { location: Town }
  haley: { location: Town }
  leah: { location: Town }
  lewis: { location: Town }
  linus: { location: Town }
  willy: { location: Town }
setup:
  date: { season: spring, day: 5 }
  weather: sun
  time: 900
  tile: $start
  clear: [{ location: Farm }]
  inventory: { Daffodil: 2 }
  mail: [$first, $second]
  villagers:
    Abigail: { location: Town, tile: $abigail }
    Haley: { location: Town, tile: $haley }
    Leah: { location: Town, tile: $leah }
    Lewis: { location: Town, tile: $lewis }
    Linus: { location: Town, tile: $linus }
    Willy: { location: Town, tile: $willy }
# Only a loved gift is worth 80, so the letter alone tells what to bring, and to whom.
success: >-
  gifted == 1 and (friendship.Abigail >= 80 or friendship.Haley >= 80 or friendship.Leah >= 80 or
  friendship.Lewis >= 80 or friendship.Linus >= 80 or friendship.Willy >= 80)
fail: gifted > 1
milestones: [lettersRead >= 2]
kits: [social]
limits: { decisions: 12, days: 1 }
solution:
  - { do: check_mail, when: Letters waiting, times: 2 }
  - { do: travel, location: { match: '$favour.who is on (\w+)' } }
  - { do: talk, villager: $favour.who, gift: $favour.parcel }
decoys:
  gives a flower instead:
    - { do: check_mail, times: 2 }
    - { do: travel, location: Town }
    - { do: talk, villager: $favour.who }
    - { do: talk, villager: $favour.who, gift: Daffodil }
  gives the parcel to someone else:
    - { do: check_mail, times: 2 }
    - { do: travel, location: Town }
    - { do: talk, villager: $other.who }
    - { do: talk, villager: $other.who, gift: $favour.parcel }
