import type { Item } from '../../../../harness/contract/protocol/state.js';
import type { Element } from './element.js';
import { type Keep, keep } from './keep.js';

export interface SaveItem {
  /** The qualified id, as 1.6 would give it. */
  readonly id: string;
  /** As the save has it. */
  readonly name: string;
  readonly stack: number;
  readonly quality: number;
  /** At normal quality, if it can be sold. */
  readonly price?: number;
  /** If it can be eaten. */
  readonly edibility?: number;
  /** A watering can's. */
  readonly water?: number;
  /** What is on a rod. */
  readonly attached?: Pick<Item, 'bait' | 'tackle'>;
}

export const ITEM: Keep = keep(
  `Name name stack Stack quality itemId parentSheetIndex bigCraftable
  upgradeLevel initialParentTileIndex currentParentTileIndex WaterLeft waterLeft price edibility`,
  {
    attachments: keep('', { Object: keep('Name name stack Stack category uses') }),
  },
);

const INEDIBLE = -300;
const TIERS = ['', 'Copper', 'Steel', 'Gold', 'Iridium'];
const TIERED_TOOLS = ['Axe', 'Hoe', 'Pickaxe', 'WateringCan'];

/** The qualifier of an id, by the item's class. The rest are objects. */
const QUALIFIERS: readonly (readonly [RegExp, string])[] = [
  [/^(MeleeWeapon|Slingshot)$/, 'W'],
  [/^(FishingRod|MilkPail|Shears|Pan|Wand|GenericTool|Lantern)$/, 'T'],
  [/Furniture$|^TV$/, 'F'],
  [/^Wallpaper$/, 'WP'],
  [/^Boots$/, 'B'],
  [/^Hat$/, 'H'],
  [/^Clothing$/, 'S'],
  [/^Trinket$/, 'TR'],
];

function idOf(item: Element, name: string): string {
  const type = item.type ?? 'Object';
  // Before 1.6 a tool has no id, and since then its name may lack the tier.
  if (TIERED_TOOLS.includes(type)) return `(T)${TIERS[item.int('upgradeLevel') ?? 0] ?? ''}${type}`;
  const qualifier =
    QUALIFIERS.find(([types]) => types.test(type))?.[1] ?? (item.flag('bigCraftable') ? 'BC' : 'O');
  const index =
    qualifier === 'W' ? ['initialParentTileIndex', 'currentParentTileIndex'] : ['parentSheetIndex'];
  return `(${qualifier})${item.text('itemId', ...index) ?? name.replace(/\W/g, '')}`;
}

/** The game's categories, and how many fish a tackle lasts for. */
const ROD = { bait: -21, tackle: -22, uses: 20 };

function attachedTo(rod: Element): SaveItem['attached'] {
  const attached: Pick<Item, 'bait' | 'tackle'> = {};
  for (const part of rod.all('attachments/Object')) {
    const [name, category] = [part.text('Name', 'name') ?? '', part.int('category')];
    if (category === ROD.bait) attached.bait = { name, left: Math.max(1, part.int('stack', 'Stack') ?? 1) };
    if (category === ROD.tackle)
      attached.tackle ??= { name, left: Math.max(1, ROD.uses - (part.int('uses') ?? 0)) };
  }
  return attached;
}

export function readItem(item: Element): SaveItem {
  const name = item.text('Name', 'name') ?? item.type ?? 'Unnamed Item';
  const id = idOf(item, name);
  const edibility = item.int('edibility') ?? INEDIBLE;
  return {
    id,
    name,
    price: id.startsWith('(O)') ? Math.max(0, item.int('price') ?? 0) : undefined,
    edibility: edibility > INEDIBLE ? edibility : undefined,
    // Old saves give some tools a stack of -1 or 0.
    stack: Math.max(1, item.int('stack', 'Stack') ?? 1),
    quality: item.int('quality') ?? 0,
    water: item.int('WaterLeft', 'waterLeft'),
    ...(item.type === 'FishingRod' && { attached: attachedTo(item) }),
  };
}
