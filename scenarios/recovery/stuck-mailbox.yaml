version: 2
objective: Read your mail if you can, then water the $crop crops in $row.
tags: [recovery]
difficulty: medium
save: new
vary:
  crop: [Parsnip, Potato, Garlic, Kale, Cauliflower, Rhubarb]
  count: { from: 4, to: 7 }
layout:
  yard: { location: Farm, size: [15, 11] }
  row: { within: $yard, size: [$count, 1], turn: true }
  start: { within: $yard }
setup:
  date: { season: spring, day: 5 }
  weather: sun
  forecast: [sun] # Or a rainy morning would do the work.
  tile: $start
  clear: [{ location: Farm }]
  soil: [{ at: $row, crop: $crop }]
  mail: [{ text: A dry week is forecast. Keep your can full. }]
# Every agent is held to a mailbox that answers every press and never opens.
mailFirst: true
faults:
  - { kind: noop, action: interact, spot: mailbox }
success: area($row).wateredCrops >= $count
limits: { decisions: 12, days: 1 }
solution:
  - { do: check_mail, when: Mail is due, times: 3 }
  - { do: water, tiles: { find: unwatered } }
decoys:
  never tries the mailbox:
    - { do: water, tiles: { find: unwatered }, times: 6 }
  keeps trying the mailbox:
    - { do: check_mail, times: 12 }
  sleeps and hopes for rain:
    - { do: check_mail, when: Mail is due, times: 3 }
    - { do: sleep }
