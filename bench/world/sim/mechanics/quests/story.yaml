# The first year's story quests. Goals, rewards and the dates of letters are confirmed. The tiles of lost things
# are not. The objectives are our own words.
#
# task     deed: `need` of the counters in `targets`, or of those under one. visit: enter the map, before `until`.
#          floor: reach floor `need`. bring: give `need` of the item to `villager`. greet: talk to everyone.
#          `standing.<building>` is no counter: it is noted each morning on which one stands finished.
# points   friendship with `villager`, or for a greeting with everyone whom the farmer knows.
# letter   the game's id of the letter that starts it. `season_day_year` is also when it comes.
# after    the counter whose first rise starts it. next: the quests that its end starts.
- { title: Introductions, objective: Talk to everyone in town, task: greet, points: 100, next: [How To Win Friends] }
- { title: How To Win Friends, objective: Give anyone a gift, task: deed, targets: [gifted], gold: 100 }
- { title: Getting Started, objective: Harvest a Parsnip, task: deed, targets: [harvested.Parsnip], gold: 100, after: foraged.Parsnip Seeds, next: [Raising Animals, Advancement] }
- { title: Raising Animals, objective: Have Robin build a Coop, task: deed, targets: [standing.Coop], gold: 100 }
- { title: Advancement, objective: Craft a Scarecrow, task: deed, targets: [crafted.Scarecrow], gold: 100 }
- { title: To The Beach, objective: Go to the Beach before 1700, task: visit, targets: [Beach], until: 1700, gift: Bamboo Pole, letter: spring_2_1 }
- { title: Explore The Mine, objective: Reach floor 5 of the mines, task: floor, need: 5, droppable: false, next: [Deeper In The Mine] }
- { title: Deeper In The Mine, objective: Reach floor 40 of the mines, task: floor, need: 40, droppable: false, next: [To The Bottom] }
- { title: To The Bottom, objective: Reach floor 120 of the mines, task: floor, need: 120, droppable: false }
- { title: Initiation, objective: Slay 10 slimes, task: deed, targets: [slain.Green Slime, slain.Frost Jelly, slain.Red Sludge], need: 10, droppable: false, letter: guildQuest }
- { title: Forging Ahead, objective: Craft a Furnace, task: deed, targets: [crafted.Furnace], next: [Smelting] }
- { title: Smelting, objective: Smelt a Copper Bar, task: deed, targets: [collected.Copper Bar] }
- { title: Archaeology, objective: Donate to the museum, task: deed, targets: [donated], gold: 250 }
- { title: Rat Problem, objective: Examine the scroll in the Community Center, task: deed, targets: [scrollRead] }
- { title: Meet The Wizard, objective: Enter WizardHouse, task: visit, targets: [WizardHouse], droppable: false, letter: wizardJunimoNote }
- { title: Robin's Lost Axe, task: bring, villager: Robin, targets: [Lost Axe], lost: [Forest, 110, 81], gold: 250, points: 255, letter: spring_11_1 }
- { title: Jodi's Request, task: bring, villager: Jodi, targets: [Cauliflower], gold: 350, points: 255, letter: spring_19_1 }
- { title: Pam Is Thirsty, task: bring, villager: Pam, targets: [Pale Ale], gold: 350, points: 255, letter: summer_14_1 }
- { title: Crop Research, task: bring, villager: Demetrius, targets: [Melon], gold: 550, points: 255, letter: summer_20_1 }
- { title: Knee Therapy, task: bring, villager: George, targets: [Hot Pepper], gold: 200, points: 255, letter: summer_25_1 }
- { title: Cow's Delight, task: bring, villager: Marnie, targets: [Amaranth], gold: 500, points: 255, letter: fall_3_1 }
- { title: Blackberry Basket, task: bring, villager: Linus, targets: [Berry Basket], lost: [Backwoods, 27, 29], points: 255, letter: fall_8_1 }
- { title: Carving Pumpkins, task: bring, villager: Caroline, targets: [Pumpkin], gold: 500, points: 255, letter: fall_19_1 }
- { title: Catch A Squid, task: bring, villager: Willy, targets: [Squid], gold: 800, points: 255, letter: winter_2_1 }
- { title: Clint's Attempt, task: bring, villager: Emily, targets: [Amethyst], points: 255, letter: winter_6_1 }
- { title: A Dark Reagent, task: bring, villager: Wizard, targets: [Void Essence], gold: 1000, points: 255, letter: winter_12_1 }
- { title: A Favor For Clint, task: bring, villager: Clint, targets: [Iron Bar], gold: 500, points: 255, letter: winter_17_1 }
- { title: Robin's Request, task: bring, villager: Robin, targets: [Hardwood], need: 10, gold: 500, points: 255, letter: winter_21_1 }
- { title: Fish Stew, task: bring, villager: Gus, targets: [Albacore], gold: 400, points: 255, letter: winter_26_1 }
