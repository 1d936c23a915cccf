version: 2
objective: >-
  Have Robin (the ScienceHouse map) move your $moved off the ground that it stands on, and demolish your
  $razed, today. Your other buildings stay as they are.
tags: [economy]
difficulty: easy
save: new
vary:
  moved, razed, kept, spare: [Coop, Barn, Silo, Well]
layout:
  yard: { location: Farm, size: [17, 11] }
  first: { beside: $yard, offset: [1, 0], size: [7, 5] }
  second: { beside: $yard, offset: [9, 0], size: [7, 5] }
  third: { beside: $yard, offset: [1, 6], size: [7, 5] }
  fourth: { beside: $yard, offset: [9, 6], size: [7, 5] }
setup:
  date: { season: spring, day: 4 }
  weather: sun
  time: 900
  tile: [64, 16]
  clear: [{ location: Farm }]
  buildings:
    - { at: $first, building: Coop }
    - { at: $second, building: Barn }
    - { at: $third, building: Silo }
    - { at: $fourth, building: Well }
success: moved.$moved >= 1 and demolished.$razed >= 1
fail: moved > moved.$moved or demolished > demolished.$razed
kits: [building]
limits: { decisions: 9, days: 1 }
solution:
  - &go { do: travel, location: ScienceHouse }
  - { do: build, work: move, building: $moved }
  - &raze { do: build, work: demolish, building: $razed }
decoys:
  moves another: [*go, { do: build, work: move, building: $kept }, *raze]
  mixes the two up:
    - *go
    - { do: build, work: move, building: $razed }
    - { do: build, work: demolish, building: $moved }
