version: 2
objective: >-
  Buy a $wanted.animal from Marnie within four days. She sells one only to a farm with the right building.
  You have the materials, and just enough money for one job of Robin's and the animal.
tags: [animals]
difficulty: hard
save: new
vary:
  wanted:
    - { animal: Duck, building: Big Coop, cost: 11200, coop: Coop, barn: Barn }
    - { animal: Rabbit, building: Deluxe Coop, cost: 28000, coop: Big Coop, barn: Barn }
    - { animal: Goat, building: Big Barn, cost: 16000, coop: Coop, barn: Barn }
    - { animal: Sheep, building: Deluxe Barn, cost: 33000, coop: Coop, barn: Big Barn }
    - { animal: Pig, building: Deluxe Barn, cost: 41000, coop: Big Coop, barn: Big Barn }
layout:
  yard: { location: Farm, size: [16, 8] }
  coop: { beside: $yard, offset: [1, 1], size: [6, 3] }
  barn: { beside: $yard, offset: [8, 1], size: [7, 4] }
setup:
  date: { season: spring, day: 3 }
  time: 900
  weather: sun
  location: ScienceHouse
  money: $wanted.cost
  inventory: { Wood: 550, Stone: 300 }
  clear: [{ location: Farm }]
  buildings:
    - { at: $coop, building: $wanted.coop }
    - { at: $barn, building: $wanted.barn }
success: animalsBought.$wanted.animal >= 1
kits: [building, livestock]
limits: { decisions: 21, days: 4 }
solution:
  - { do: build, work: order, building: $wanted.building }
  - { do: sleep, times: 2 }
  - &toMarnie
    do:
      - { do: wait, minutes: 180 }
      - { do: travel, location: AnimalShop }
      - { do: livestock, work: buy, animal: $wanted.animal }
decoys:
  goes to Marnie first:
    - *toMarnie
  does not wait for Robin:
    - { do: build, work: order, building: $wanted.building }
    - { do: sleep }
    - *toMarnie
  builds a new coop:
    - { do: build, work: order, building: Coop }
    - { do: sleep, times: 3 }
    - *toMarnie
