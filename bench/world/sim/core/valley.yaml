# An unknown valley. These rules are our own: the game has nothing like them.
# A pair is the range of a factor, which is drawn so that halving and doubling are equally likely.

# The chance that each rule is drawn again when the valley shifts. Growth times never are.
shiftChance: 0.35
growth: { times: [0.5, 1.7], least: 2 }
# What shops ask for an item moves with what they pay for it. Other items keep their prices.
prices:
  - { of: [vegetable, fruit, flower, forage, shell, fish, artisan, egg, milk, animal, syrup], times: [0.35, 2.8], shifts: true }
  - { of: [seed], times: [0.6, 1.7], shifts: false }
# Selling `depth` of an item halves its price. Each night the market forgets `recovery` of what it has bought.
market: { depth: [25, 100], recovery: 0.15 }
# A fish keeps its seasons and its difficulty. It takes the hours and weather of another, and one or two waters.
fish: { secondWater: 0.4 }
# A counter opens up to `later` hours late, shuts up to `earlier` hours early, and has `daysOff` of the week.
hours: { later: 3, earlier: 2, daysOff: [1, 2] }
# Each villager has one taste for each of these categories. Other gifts keep theirs.
tastes:
  of: [vegetable, fruit, flower, forage, shell, fish, gem, mineral, cooking, artisan, egg, milk]
  shares: { love: 0.15, like: 0.2, neutral: 0.2, dislike: 0.25, hate: 0.2 }
