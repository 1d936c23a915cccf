version: 1
title: general competent autonomous play
claim: The agent finishes tasks across the suite's skills, and wastes few calls.
tags:
  - navigation
  - tilling
  - planting
  - watering
  - harvesting
  - clearing
  - economy
  - calendar
  - gathering
  - crafting
  - social
  - recovery
  - mining
  - combat
  - fishing
  - companions
minCompletion: 0.8
maxWaste: 0.25
# A good average must not hide a skill that is missing.
minSkillCompletion: 0.5
requires: [bounded-navigation, recovers-from-stalls, verified-planting]
