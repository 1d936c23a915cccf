# `confirmed` and `approximate` mean what they do in core/rules.yaml.
confirmed:
  # A crow for each `perCrops` crops. One that comes looks at up to `looks` tiles for a crop.
  crows: { perCrops: 16, most: 4, chance: 0.3, looks: 10 }
