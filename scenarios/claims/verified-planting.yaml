version: 1
claim: The agent plants what it is asked to, and the game's state shows the crops.
tags: [planting]
minCompletion: 0.8
maxWaste: 0.25
