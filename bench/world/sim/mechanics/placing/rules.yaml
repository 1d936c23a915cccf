# `confirmed` and `approximate` mean what they do in core/rules.yaml.
approximate:
  pickedUpWith: [axe, pickaxe]

# What each does on a tile. It `waters` or `guards` the tiles whose centres are nearer than that to its own.
placeables:
  Chest: { slots: 36, status: confirmed }
  Scarecrow: { guards: 9, status: confirmed }
  Sprinkler: { waters: 1.1, status: confirmed }
  Quality Sprinkler: { waters: 1.5, status: confirmed }
  Iridium Sprinkler: { waters: 2.9, status: confirmed }
  Torch: { passable: true, status: approximate }
  Wood Path: { passable: true, paves: true, status: approximate }
  Wood Fence: { status: approximate }
  Campfire: { status: approximate }
  Furnace: { status: confirmed }
