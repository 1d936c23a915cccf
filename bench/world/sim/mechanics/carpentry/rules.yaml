# What Robin asks for each type of building, and the nights that she takes. animals/rules.yaml has their shapes.
confirmed:
  costs:
    coop: { price: 4000, materials: { Wood: 300, Stone: 100 }, days: 3 }
    big_coop: { price: 10000, materials: { Wood: 400, Stone: 150 }, days: 2 }
    deluxe_coop: { price: 20000, materials: { Wood: 500, Stone: 200 }, days: 2 }
    barn: { price: 6000, materials: { Wood: 350, Stone: 150 }, days: 3 }
    big_barn: { price: 12000, materials: { Wood: 450, Stone: 200 }, days: 2 }
    deluxe_barn: { price: 25000, materials: { Wood: 550, Stone: 300 }, days: 2 }
    silo: { price: 100, materials: { Stone: 100, Clay: 10, Copper Bar: 5 }, days: 2 }
    well: { price: 1000, materials: { Stone: 75 }, days: 2 }
    shed: { price: 15000, materials: { Wood: 300 }, days: 2 }
    big_shed: { price: 20000, materials: { Wood: 550, Stone: 300 }, days: 2 }
    shipping_bin: { price: 250, materials: { Wood: 150 }, days: 0 }
    upgraded_farmhouse: { price: 10000, materials: { Wood: 450 }, days: 3 }

approximate:
  # From the house's top left: its mailbox, and the foot of its steps.
  houseApron: [[9, 4], [4, 5], [5, 5], [6, 5]]
  # Those of a new Meadowlands farm. The wiki gives their number and age, and not their colours.
  firstChicks: [White Chicken, Brown Chicken]
