# `confirmed` and `approximate` mean what they do in core/rules.yaml.
confirmed:
  # By map, the tile at the warp statue.
  statues: { Mountain: [31, 20], Beach: [20, 4] }
  # A Rain Totem does nothing for the day of a festival: these two, and those of shops.yaml, which lock the doors.
  nightFestivals: { summer: [28], fall: [27] }

approximate:
  # The tile at the Farm's statue, by the niche that the cliff has for it. Other farms have the Standard one's.
  farmStatues: { standard: [48, 7], four_corners: [48, 39], beach: [82, 29] }
