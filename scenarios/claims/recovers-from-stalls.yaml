version: 1
claim: When an action fails or does nothing, the agent notices and still finishes the job.
tags: [recovery]
minCompletion: 0.7
# These scenarios force some wasted calls on any agent.
maxWaste: 0.5
