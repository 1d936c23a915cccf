# `confirmed` and `approximate` mean what they do in core/rules.yaml.
confirmed:
  # A bush takes `days` nights, with no water and in any season. Then it has one leaf on each day from `fromDay` to the
  # season's end, except outdoors in the season that it `restsIn`.
  tea: { days: 20, fromDay: 22, restsIn: winter }
