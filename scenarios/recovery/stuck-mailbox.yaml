version: 2
objective: Read your mail if you can, then water the Parsnips in $row.
tags: [recovery]
difficulty: medium
save: new
layout:
  row: { from: [58, 19], to: [68, 24], size: [5, 1] }
setup:
  date: { season: spring, day: 5 }
  weather: sun
  forecast: [sun] # Or a rainy morning would do the work.
  tile: [64, 17]
  clear: [{ from: [56, 15], to: [79, 29] }]
  soil: [{ at: $row, crop: Parsnip }]
  mail: [{ text: A dry week is forecast. Keep your can full. }]
# Every agent is held to a mailbox that answers every press and never opens.
mailFirst: true
faults:
  - { kind: noop, action: interact, spot: mailbox }
success: area($row).wateredCrops >= 5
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
