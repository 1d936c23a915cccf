# `confirmed` and `approximate` mean what they do in core/rules.yaml.
confirmed:
  # The present that waits in the house on the first morning.
  gift: { location: FarmHouse, x: 3, y: 7, item: Parsnip Seeds, count: 15 }

approximate:
  forageExperience: 7
  # Forage is gold with the chance level / `gold`, and failing that silver with level / `silver`.
  forageQuality: { gold: 30, silver: 15 }
