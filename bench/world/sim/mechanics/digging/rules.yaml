# `confirmed` and `approximate` mean what they do in core/rules.yaml. In each list of chances, the first item to
# come up is the only one.
confirmed:
  # Under ordinary ground in winter, off the Farm.
  winterFinds: { Winter Root: 0.04, Snow Yam: 0.04 }
  # An artifact spot's experience, and its chance to go overnight. A map with `most` of them gets no more.
  spot: { experience: 15, fades: 0.15, most: { farm: 1, elsewhere: 2, winter: 5 } }
  # What a spot is asked for first, by map.
  artifacts:
    Farm: { Rusty Spur: 0.1, Chicken Statue: 0.1, Strange Doll: 0.002 }
    BusStop: { Arrowhead: 0.02, Ancient Doll: 0.03, Prehistoric Tool: 0.04, Prehistoric Handaxe: 0.05, Ancient Drum: 0.01, Strange Doll: 0.002 }
    Town: { Chipped Amphora: 0.04, Ancient Doll: 0.01, Chewing Stick: 0.01, Ornamental Fan: 0.008, Rusty Spoon: 0.05, Bone Flute: 0.005, Ancient Drum: 0.005, Strange Doll: 0.002 }
    Forest: { Arrowhead: 0.02, Ancient Doll: 0.03, Elvish Jewelry: 0.01, Chewing Stick: 0.02, Ornamental Fan: 0.01, Ancient Sword: 0.01, Ancient Seed: 0.01, Prehistoric Tool: 0.03, Bone Flute: 0.01, Prehistoric Handaxe: 0.05, Ancient Drum: 0.01, Strange Doll: 0.002, Amphibian Fossil: 0.01, Trilobite: 0.03 }
    Mountain: { Arrowhead: 0.02, Ancient Doll: 0.04, Chewing Stick: 0.02, Dinosaur Egg: 0.008, Ancient Sword: 0.008, Rusty Cog: 0.05, Ancient Seed: 0.01, Prehistoric Tool: 0.03, Bone Flute: 0.01, Prehistoric Handaxe: 0.05, Strange Doll: 0.002, Amphibian Fossil: 0.01, Trilobite: 0.03 }
    Beach: { Ornamental Fan: 0.02, Dried Starfish: 0.1, Anchor: 0.05, Glass Shards: 0.1, Strange Doll: 0.002, Nautilus Fossil: 0.03, Palm Fossil: 0.01 }

approximate:
  # Under ordinary ground outdoors.
  groundFinds: { Clay: 0.03 }
  # A map's chance each night of a new spot. These are the rates of the maps that get fewest.
  spotChance: { usual: 0.1, winter: 0.4 }
  # What a spot without an artifact holds in winter, and failing that `least` to `most` of a resource.
  spotFinds:
    winter: { Winter Root: 0.3, Snow Yam: 0.28 }
    resources: { Copper Ore: 0.08, Coal: 0.04, Stone: 0.2, Clay: 1 }
    least: 1
    most: 3
