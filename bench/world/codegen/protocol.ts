import { z } from 'zod';
import * as actions from '../../../harness/contract/protocol/actions.js';
import * as animals from '../../../harness/contract/protocol/animals.js';
import * as community from '../../../harness/contract/protocol/community.js';
import * as edits from '../../../harness/contract/protocol/edits.js';
import { ERROR_CODES, OPERATIONS, PROTOCOL_VERSION } from '../../../harness/contract/protocol/messages.js';
import * as state from '../../../harness/contract/protocol/state.js';
import { MAX_REQUEST_BYTES } from '../../../harness/contract/protocol/wire.js';
import { parenthesised, print, printFile } from './print.js';
import { bare, pascalCase, TypeTable } from './types.js';

/** Where the generated files go, below the package's root. */
export const GENERATED_FOLDER = 'smapi-mod/Core/Protocol/Generated';

/** A schema that is not exported is named after its field. These would clash or mislead. */
const NAMES = {
  'Delta.buffs': 'Buff',
  'Delta.orders': 'Order',
  'Offer.kind': 'OfferKind',
  'Offer.needs': 'Cost',
  'Bundle.status': 'BundleStatus',
  'Display.kind': 'DisplayKind',
  'Quest.status': 'QuestStatus',
  'JournalAction.choice': 'JournalChoice',
  'Delta.professions': 'Profession',
  'Item.planting': 'PlantingKind',
  'ThingEdit.kind': 'Placeable',
  'Machine.status': 'MachineStatus',
  'GameMap.troughs': 'Trough',
  'SoilEdit.crop': 'Planting',
  'ObjectEdit.holds': 'Lot',
};

/** A whole number is an `int`, as in the game, unless it is listed here. */
const TYPES = {
  'Command.id': 'long',
  'Command.ticks': 'long',
  'CommandResult.id': 'long',
  'CommandResult.ticks': 'long',
  'AdvanceArgs.ticks': 'long',
  'AdvanceResult.ticks': 'long',
  'ResetArgs.seed': 'long',
  'WalkAction.path': 'IReadOnlyList<Point>',
  'PeekResult.experience': 'Levels',
  'Bundle.room': 'string',
  // `test-host` cannot be spelled as a member of an enum.
  'HelloResult.backend': 'string',
  'LandmarkEdit.name': 'string',
};

function newTable(schemas: object): TypeTable {
  const exported = new Map<unknown, string>();
  for (const [name, schema] of Object.entries(schemas)) exported.set(schema, name);
  // .NET has an `Action` of its own.
  exported.set(actions.Action, 'PlayerAction');
  exported.set(state.TileKey, 'Point');
  return new TypeTable({ exported, names: NAMES, types: TYPES });
}

/** Which method of the mod's `Changes` compares a part of the state. */
function comparisonOf(part: unknown): string {
  if (!(part instanceof z.ZodRecord)) return 'Whole';
  if (part.valueType instanceof z.ZodRecord) return 'Nested';
  return part.valueType instanceof z.ZodNumber ? 'Numbers' : 'Keyed';
}

/** The whole state, which is a delta with every part present and nothing removed, and how to compare two. */
function snapshotOf(delta: z.ZodObject, table: TypeTable): string {
  const parts = Object.entries(delta.shape).map(([field, schema]) => {
    const name = pascalCase(field);
    const type = table.typeOf(bare(schema), 'Delta', field).replace(/\?(>+)$/, '$1');
    const change = `${name}: Changes.${comparisonOf(bare(schema))}(old?.${name}, ${name})`;
    return { parameter: `${type} ${name}`, change };
  });
  const changes = parts.map((part) => part.change);
  return `/// <summary>Every record of the state at one moment.</summary>
internal sealed record Snapshot${parenthesised(parts.map((part) => part.parameter))}
{
    /// <summary>With no older snapshot, everything has changed.</summary>
    public Delta Since(Snapshot? old) => new${parenthesised(changes, ' '.repeat(8))};
}`;
}

function constants(name: string, values: Readonly<Record<string, string | number>>): string {
  const lines = Object.entries(values).map(([key, value]) =>
    typeof value === 'number'
      ? `    public const int ${pascalCase(key)} = ${value};`
      : `    public const char ${pascalCase(key)} = '${value}';`,
  );
  return `public static partial class ${name}\n{\n${lines.join('\n')}\n}`;
}

function storyQuests(): string {
  const rows = Object.entries(community.STORY_QUESTS).map(([title, id]) => `        ["${id}"] = "${title}",`);
  return `public static class StoryQuests
{
    public static readonly IReadOnlyDictionary<string, string> Titles = new Dictionary<string, string>
    {
${rows.join('\n')}
    };
}`;
}

/** The mod's protocol records, by file name. A test passes a `delta` of its own. */
export function generateProtocol(delta: z.ZodObject = state.Delta): Record<string, string> {
  const table = newTable({ ...state, ...animals, ...community, ...actions, ...edits });
  const flush = (): string[] => table.flush().map((declaration) => print(declaration));

  table.declare(delta, 'Delta');
  const records = table.flush().map((each) => print(each, { comparable: each.name !== 'Delta' }));
  const stateParts = [constants('Ground', state.GROUND), storyQuests(), ...records, snapshotOf(delta, table)];

  table.declare(actions.Action, 'Action');
  table.declare(actions.Command, 'Command');
  table.declare(actions.CommandResult, 'CommandResult');
  const actionParts = flush();

  table.declare(edits.Edit, 'Edit');
  const editParts = flush();

  table.declare(z.enum(ERROR_CODES), 'ErrorCode');
  table.declare(OPERATIONS.peek.args, 'Nothing');
  for (const [op, { args, result }] of Object.entries(OPERATIONS)) {
    table.declare(args, `${pascalCase(op)}Args`);
    if (op !== 'read') table.declare(result, `${pascalCase(op)}Result`);
  }
  const wire = constants('Wire', { version: PROTOCOL_VERSION, maxRequestBytes: MAX_REQUEST_BYTES });

  return {
    'State.g.cs': printFile('state.ts', stateParts),
    'Actions.g.cs': printFile('actions.ts', actionParts),
    'Edits.g.cs': printFile('edits.ts', editParts),
    'Messages.g.cs': printFile('messages.ts', [wire, ...flush()]),
  };
}
