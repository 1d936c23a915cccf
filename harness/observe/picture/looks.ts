// Which art a thing or a creature is drawn with.
import type { Thing, Tile } from '../../contract/protocol/state.js';

/** The first pattern that fits a name gives its look. */
type Names = Readonly<Record<string, RegExp>>;

const OBJECTS: Names = {
  paving: / (Path|Floor)$|^Flooring$/,
  fence: / Fence$|^Gate$/,
  sprinkler: /Sprinkler$/,
  scarecrow: /(Scare|Rare)crow$/,
  boulder: /^(Boulder|Meteorite)$/,
  log: / Log$|^Broken Bridge$/,
  stump: /^Large Stump$/,
  sapling: /^Sapling$/,
  worms: /^(Artifact|Seed) Spot$/,
  bomb: /Bomb$/,
  flame: /(Torch|Campfire|Cookout Kit|Brazier)$/,
  hay: /^Hay$/,
  hopper: /Hopper$/,
  heater: /^Heater$/,
  lamp: /(Lamp-post|Lantern)$/,
  sign: / Sign$/,
  planter: /^(Garden Pot|Tub o' Flowers)$/,
  statue: /Statue/,
  instrument: /^(Drum|Flute) Block$|Jukebox$/,
  bush: /Bush$/,
  ladder: /^Staircase$/,
  furnace: /Furnace$/,
  kiln: /Kiln$/,
  keg: /^(Keg|Cask)$/,
  jar: /^Preserves Jar$/,
  churn: /^Mayonnaise Machine$/,
  press: /Press$/,
  loom: /^Loom$/,
  'oil maker': /^Oil Maker$/,
  'seed maker': /^Seed Maker$/,
  hive: /^Bee House$/,
  tapper: /Tapper$/,
  'crab pot': /^Crab Pot$/,
  recycler: /^Recycling Machine$/,
  'worm bin': /Worm Bin$|^Bait Maker$/,
  smoker: /^Fish Smoker$/,
  rack: /^Dehydrator$/,
  rod: /^Lightning Rod$/,
  crystalarium: /^Crystalarium$/,
  incubator: /Incubator$/,
};

/** What shows in a stone. */
const VEINS: Names = {
  ore: /^Copper /,
  iron: /^Iron /,
  gold: /^Gold /,
  iridium: /^(Iridium|Mystic) /,
  gem: / Node$/,
};

const CREATURES = {
  animal: {
    cow: /Cow$/,
    goat: /^Goat$/,
    sheep: /^Sheep$/,
    pig: /^Pig$/,
    chicken: /Chicken$/,
    duck: /^Duck$/,
    rabbit: /^Rabbit$/,
    cat: /^Cat$/,
    dog: /^Dog$/,
    reptile: /^(Turtle|Dinosaur)$/,
  },
  monster: {
    slime: /Slime$/,
    'frost slime': /Jelly$/,
    'red slime': /Sludge$/,
    insect: /(Bug|Fly)$/,
    grub: /Grub$/,
    duggy: /Duggy$/,
    crab: /Crab$/,
    bat: /Bat$/,
    golem: /Golem$/,
    sprite: /Sprite$/,
    ghost: /Ghost$/,
    skeleton: /^Skeleton/,
    shadow: /^Shadow /,
    helmet: /^Metal Head$/,
    squid: /^Squid Kid$/,
  },
} satisfies Record<string, Names>;

const named = (names: Names, name: string): string | undefined =>
  Object.keys(names).find((look) => names[look]?.test(name));

/** `name` is an animal's type, or a monster's name. */
export function creatureLook(kind: keyof typeof CREATURES, name: string): string {
  return named(CREATURES[kind], name) ?? kind;
}

function thingLooks({ kind, name, machine, fruit }: Thing): string[] {
  if (fruit) return [named(OBJECTS, name) ?? 'orchard', ...(fruit.count > 0 ? ['fruit'] : [])];
  if (kind === 'stone') return name === 'Stone' ? [kind] : [kind, named(VEINS, name) ?? 'ore'];
  const own = kind === 'other' || kind === 'tree' ? named(OBJECTS, name) : undefined;
  if (!machine) return [own ?? kind];
  return machine.status === 'empty' ? [own ?? 'machine'] : [own ?? 'machine', machine.status];
}

export function looksOf({ soil, fertilizer, crop, thing }: Tile): string[] {
  const stage = crop && (crop.dead ? 'dead' : crop.ripe ? 'ripe' : 'growing');
  return [soil, fertilizer && 'fertilizer', stage, ...(thing ? thingLooks(thing) : [])].filter(
    (look) => look !== undefined,
  );
}
