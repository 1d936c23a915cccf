# `confirmed` and `approximate` mean what they do in core/rules.yaml. Nothing here happens in winter, but that a
# fertilized sapling grows.
confirmed:
  # A sapling's chance each night to gain a stage.
  treeGrowth: 0.2
  # A grown tree's chance each night to drop a seed on one tile within `range`, which takes it if it is bare.
  treeSeeding: { chance: 0.15, range: 3 }

approximate:
  # The chance each night that a tile of grass or weeds tries to spread to one of its four neighbours.
  spreading: { grass: 0.2, weeds: 0.02 }
  # The tiles on which weeds try to come up on the first day of a season.
  seasonWeeds: 20
