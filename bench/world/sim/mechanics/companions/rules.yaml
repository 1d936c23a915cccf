# `confirmed` and `approximate` mean what they do in core/rules.yaml.
approximate:
  # A companion is ours, not the game's. It starts as the farmer does, with these besides.
  companion: { slots: 36, extras: [Rusty Sword, Bamboo Pole] }
