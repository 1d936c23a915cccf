# How each weapon handles. Its damage and defense are in items.yaml.
# A critical blow does 3 times the damage, and 1 more for every 50 points of `critPower`.
Rusty Sword: { type: sword, speed: 0, critChance: 0.02, critPower: 0 }
Wooden Blade: { type: sword, speed: 0, critChance: 0.02, critPower: 0 }
Steel Smallsword: { type: sword, speed: 2, critChance: 0.02, critPower: 0 }
Pirate's Sword: { type: sword, speed: 2, critChance: 0.02, critPower: 0 }
Silver Saber: { type: sword, speed: 0, critChance: 0.02, critPower: 0 }
Cutlass: { type: sword, speed: 2, critChance: 0.02, critPower: 0 }
Forest Sword: { type: sword, speed: 2, critChance: 0.02, critPower: 0 }
Iron Edge: { type: sword, speed: -2, critChance: 0.02, critPower: 0 }
Bone Sword: { type: sword, speed: 4, critChance: 0.02, critPower: 0 }
Claymore: { type: sword, speed: -4, critChance: 0.02, critPower: 0 }
Neptune's Glaive: { type: sword, speed: -1, critChance: 0.02, critPower: 0 }
Templar's Blade: { type: sword, speed: 0, critChance: 0, critPower: 0 }
Insect Head: { type: sword, speed: 2, critChance: 0.04, critPower: 0 }
Obsidian Edge: { type: sword, speed: -1, critChance: 0.02, critPower: 10 }
Ossified Blade: { type: sword, speed: -2, critChance: 0.02, critPower: 0 }
Holy Blade: { type: sword, speed: 4, critChance: 0.02, critPower: 0 }
Tempered Broadsword: { type: sword, speed: -3, critChance: 0.02, critPower: 0 }
Yeti Tooth: { type: sword, speed: 0, critChance: 0.02, critPower: 10 }
Steel Falchion: { type: sword, speed: 4, critChance: 0.02, critPower: 20 }
Dark Sword: { type: sword, speed: -5, critChance: 0.04, critPower: 0 }
Lava Katana: { type: sword, speed: 0, critChance: 0.015, critPower: 25 }
Galaxy Sword: { type: sword, speed: 4, critChance: 0.02, critPower: 0 }
Carving Knife: { type: dagger, speed: 0, critChance: 0.04, critPower: 0 }
Iron Dirk: { type: dagger, speed: 0, critChance: 0.03, critPower: 0 }
Wind Spire: { type: dagger, speed: 0, critChance: 0.02, critPower: 10 }
Elf Blade: { type: dagger, speed: 0, critChance: 0.04, critPower: 0 }
Burglar's Shank: { type: dagger, speed: 0, critChance: 0.04, critPower: 25 }
Crystal Dagger: { type: dagger, speed: 0, critChance: 0.03, critPower: 50 }
Shadow Dagger: { type: dagger, speed: 0, critChance: 0.04, critPower: 0 }
Broken Trident: { type: dagger, speed: 0, critChance: 0.02, critPower: 0 }
Wicked Kris: { type: dagger, speed: 0, critChance: 0.06, critPower: 0 }
Galaxy Dagger: { type: dagger, speed: 1, critChance: 0.02, critPower: 0 }
Femur: { type: club, speed: 2, critChance: 0.02, critPower: 0 }
Wood Club: { type: club, speed: 0, critChance: 0.02, critPower: 0 }
Wood Mallet: { type: club, speed: 2, critChance: 0.02, critPower: 0 }
Lead Rod: { type: club, speed: -4, critChance: 0.02, critPower: 0 }
Kudgel: { type: club, speed: -1, critChance: 0.02, critPower: 50 }
The Slammer: { type: club, speed: -2, critChance: 0.02, critPower: 0 }
Galaxy Hammer: { type: club, speed: 2, critChance: 0.02, critPower: 0 }
