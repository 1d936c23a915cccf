version: 2
objective: Make as much money as you can in your first spring.
save: new
setup:
  inventory: { Bamboo Pole: 1 }
score: money
limits: { days: 28, decisions: 400 }
tags: [frontier]
solution: { planner: money }
