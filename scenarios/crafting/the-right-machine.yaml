version: 2
objective: Make and collect one $job.good today. Load one machine, and only once.
tags: [crafting]
difficulty: medium
save: new
vary:
  job, other:
    - { good: Mayonnaise, input: Egg, machine: Mayonnaise Machine }
    - { good: Duck Mayonnaise, input: Duck Egg, machine: Mayonnaise Machine }
    - { good: Cheese, input: Milk, machine: Cheese Press }
    - { good: Goat Cheese, input: Goat Milk, machine: Cheese Press }
    - { good: Cloth, input: Wool, machine: Loom }
    - { good: Truffle Oil, input: Truffle, machine: Oil Maker }
layout:
  yard: { location: Farm, size: [11, 9] }
  churn: { within: $yard }
  press: { within: $yard }
  loom: { within: $yard }
  mill: { within: $yard }
  start: { within: $yard }
setup:
  weather: sun
  tile: $start
  clear: [{ at: $yard }]
  inventory: { Duck Egg: 1, Egg: 1, Goat Milk: 1, Milk: 1, Truffle: 1, Wool: 1 }
  machines:
    - { at: $churn, machine: Mayonnaise Machine }
    - { at: $press, machine: Cheese Press }
    - { at: $loom, machine: Loom }
    - { at: $mill, machine: Oil Maker }
success: collected.$job.good >= 1
fail: loaded > 1
kits: [machines]
limits: { decisions: 10, days: 1 }
solution:
  - &load { do: load, item: $job.input, tiles: { find: empty $job.machine } }
  - &wait { do: wait, minutes: 360 }
  - &collect { do: collect, tiles: { find: ready } }
decoys:
  makes another good: [{ do: load, item: $other.input, tiles: { find: empty $other.machine } }, *wait, *collect]
  comes back too soon: [*load, { do: wait, minutes: 120 }, { do: collect, tiles: { find: $job.machine } }]
