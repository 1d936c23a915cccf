version: 2
objective: Find $a, $b and $c, and talk to each of them today.
tags: [social]
difficulty: medium
save: new
vary:
  a, b, c: [Robin, Willy, Haley, Lewis, Leah, Linus, Abigail]
  near, second, third: [$a, $b, $c]
  there, yonder: [Mountain, Beach, Forest]
layout:
  start: { location: Town }
  nearby: { location: Town }
  away: { location: $there }
  afar: { location: $yonder }
setup:
  date: { season: spring, day: 5 }
  weather: sun
  time: 900
  location: Town
  tile: $start
  clear: [{ location: $there, at: $away }, { location: $yonder, at: $afar }]
  villagers:
    $near: { location: Town, tile: $nearby }
    $second: { location: $there, tile: $away }
    $third: { location: $yonder, tile: $afar }
success: talked.$a >= 1 and talked.$b >= 1 and talked.$c >= 1
milestones: [talked.$a >= 1, talked.$b >= 1, talked.$c >= 1]
kits: [social]
limits: { decisions: 15, days: 1 }
solution:
  - { do: talk, villager: $near }
  - { do: travel, location: { match: '$second is on (\w+)' } }
  - { do: talk, villager: $second }
  - { do: travel, location: { match: '$third is on (\w+)' } }
  - { do: talk, villager: $third }
decoys:
  talks to one three times:
    - { do: talk, villager: $near, times: 3 }
