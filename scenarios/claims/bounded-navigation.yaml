version: 1
claim: The agent reaches a named place within its limit of decisions, without wandering.
tags: [navigation]
minCompletion: 0.8
maxWaste: 0.25
