# What eating an item does besides restoring stamina. It lasts for `minutes` of the clock, or until the night, and
# replaces the buff in its `slot`, which is `food` unless given. Luck and magnetism are left out, so a dish that has
# only those is listed with no effects: it still ends the buff before it.
Joja Cola: { slot: drink, minutes: 30, effects: { speed: 1 }, status: confirmed }
Complete Breakfast: { minutes: 600, effects: { farming: 2, maxStamina: 50 }, status: confirmed }
Lucky Lunch: { minutes: 960, effects: {}, status: confirmed }
Fried Mushroom: { minutes: 600, effects: { attack: 2 }, status: confirmed }
Bean Hotpot: { minutes: 600, effects: { maxStamina: 30 }, status: confirmed }
Hashbrowns: { minutes: 480, effects: { farming: 1 }, status: confirmed }
Pancakes: { minutes: 960, effects: { foraging: 2 }, status: confirmed }
Fish Taco: { minutes: 600, effects: { fishing: 2 }, status: confirmed }
Crispy Bass: { minutes: 600, effects: {}, status: confirmed }
Pepper Poppers: { minutes: 600, effects: { farming: 2, speed: 1 }, status: confirmed }
Tom Kha Soup: { minutes: 600, effects: { farming: 2, maxStamina: 30 }, status: confirmed }
Trout Soup: { minutes: 400, effects: { fishing: 1 }, status: confirmed }
Fried Eel: { minutes: 600, effects: {}, status: confirmed }
Spicy Eel: { minutes: 600, effects: { speed: 1 }, status: confirmed }
Red Plate: { minutes: 300, effects: { maxStamina: 50 }, status: confirmed }
Eggplant Parmesan: { minutes: 400, effects: { mining: 1, defense: 3 }, status: confirmed }
Autumn's Bounty: { minutes: 660, effects: { foraging: 2, defense: 2 }, status: confirmed }
Pumpkin Soup: { minutes: 660, effects: { defense: 2 }, status: confirmed }
Super Meal: { minutes: 300, effects: { maxStamina: 40, speed: 1 }, status: confirmed }
Cranberry Sauce: { minutes: 300, effects: { mining: 2 }, status: confirmed }
Stuffing: { minutes: 480, effects: { defense: 2 }, status: confirmed }
Farmer's Lunch: { minutes: 480, effects: { farming: 3 }, status: confirmed }
Survival Burger: { minutes: 480, effects: { foraging: 3 }, status: confirmed }
Dish O' The Sea: { minutes: 480, effects: { fishing: 3 }, status: confirmed }
Miner's Treat: { minutes: 480, effects: { mining: 3 }, status: confirmed }
Roots Platter: { minutes: 480, effects: { attack: 3 }, status: confirmed }
Triple Shot Espresso: { slot: drink, minutes: 360, effects: { speed: 1 }, status: confirmed }
Seafoam Pudding: { minutes: 300, effects: { fishing: 4 }, status: confirmed }
Magic Rock Candy: { minutes: 720, effects: { mining: 2, speed: 1, defense: 5, attack: 5 }, status: confirmed }
Pale Ale: { slot: tipsy, minutes: 43, effects: { speed: -1 }, status: confirmed }
Beer: { slot: tipsy, minutes: 43, effects: { speed: -1 }, status: confirmed }
Wine: { slot: tipsy, minutes: 43, effects: { speed: -1 }, status: confirmed }
Coffee: { slot: drink, minutes: 120, effects: { speed: 1 }, status: confirmed }
Mead: { slot: tipsy, minutes: 43, effects: { speed: -1 }, status: confirmed }
Green Tea: { slot: drink, minutes: 360, effects: { maxStamina: 30, speed: 0.5 }, status: confirmed }
Chowder: { minutes: 1440, effects: { fishing: 1 }, status: confirmed }
Fish Stew: { minutes: 1440, effects: { fishing: 3 }, status: confirmed }
Escargot: { minutes: 1440, effects: { fishing: 2 }, status: confirmed }
Lobster Bisque: { minutes: 1440, effects: { fishing: 3, maxStamina: 50 }, status: confirmed }
Maple Bar: { minutes: 1440, effects: { farming: 1, fishing: 1, mining: 1 }, status: confirmed }
Crab Cakes: { minutes: 1440, effects: { speed: 1, defense: 1 }, status: confirmed }
Shrimp Cocktail: { minutes: 860, effects: { fishing: 1 }, status: confirmed }
Squid Ink Ravioli: { minutes: 400, effects: { mining: 1 }, status: confirmed }
Sea Jelly: { minutes: 600, effects: { fishing: 1 }, status: confirmed }
Cave Jelly: { minutes: 600, effects: {}, status: confirmed }
River Jelly: { minutes: 600, effects: { maxStamina: 30 }, status: confirmed }
