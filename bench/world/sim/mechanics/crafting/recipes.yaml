# A recipe makes one of the item that it is named for. `unlock` is `start`, a skill's level, or absent
# if only a save or an edit teaches it.
recipes:
  - { name: Chest, needs: { Wood: 50 }, unlock: start, status: confirmed }
  - { name: Torch, needs: { Wood: 1, Sap: 2 }, unlock: start, status: confirmed }
  - { name: Wood Path, needs: { Wood: 1 }, unlock: start, status: confirmed }
  - { name: Wood Fence, needs: { Wood: 2 }, unlock: start, status: confirmed }
  - { name: Campfire, needs: { Stone: 10, Wood: 10, Fiber: 10 }, unlock: start, status: confirmed }
  - { name: Scarecrow, needs: { Wood: 50, Coal: 1, Fiber: 20 }, unlock: [farming, 1], status: confirmed }
  - { name: Basic Fertilizer, needs: { Sap: 2 }, unlock: [farming, 1], status: confirmed }
  - { name: Sprinkler, needs: { Copper Bar: 1, Iron Bar: 1 }, unlock: [farming, 2], status: confirmed }
  - name: Quality Sprinkler
    needs: { Iron Bar: 1, Gold Bar: 1, Refined Quartz: 1 }
    unlock: [farming, 6]
    status: confirmed
  - name: Iridium Sprinkler
    needs: { Gold Bar: 1, Iridium Bar: 1, Battery Pack: 1 }
    unlock: [farming, 9]
    status: confirmed
  - { name: Field Snack, needs: { Acorn: 1, Maple Seed: 1, Pine Cone: 1 }, unlock: [foraging, 1], status: confirmed }
  - { name: Furnace, needs: { Copper Ore: 20, Stone: 25 }, status: approximate } # Sources differ on its unlock.
