import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { z } from 'zod';
import { packagePath } from '../../bench/base/paths.js';
import { bare } from '../../bench/world/codegen/types.js';
import { Action } from '../../harness/contract/protocol/actions.js';
import { Edit } from '../../harness/contract/protocol/edits.js';
import { OPERATIONS } from '../../harness/contract/protocol/messages.js';
import { Delta, Item } from '../../harness/contract/protocol/state.js';

/** The path of each field that holds a plain value, such as `world.day`. Lists and collections add no step. */
function fieldsOf(wrapped: unknown, path = ''): string[] {
  const schema = bare(wrapped);
  // An item is read in one way wherever it is, so its fields are listed once.
  if (schema === Item && path !== 'players.bag') return [path];
  if (schema instanceof z.ZodArray) return fieldsOf(schema.element, path);
  const below = (name: unknown, field: unknown) => fieldsOf(field, path ? `${path}.${name}` : `${name}`);
  if (schema instanceof z.ZodRecord)
    return schema.keyType instanceof z.ZodEnum
      ? schema.keyType.options.flatMap((key) => below(key, schema.valueType))
      : fieldsOf(schema.valueType, path);
  if (!(schema instanceof z.ZodObject)) return [path];
  return Object.entries(schema.shape).flatMap(([name, field]) => below(name, field));
}

/** The game has no rules to draw anew. */
const SIMULATOR_ONLY = ['valley'];

function typesOf(union: typeof Action | typeof Edit): string[] {
  return union.options.map((option) => option.shape.type.value);
}

function sourcesOf(folder: string): Map<string, string> {
  const names = readdirSync(packagePath('smapi-mod', folder)).filter((name) => name.endsWith('.cs'));
  return new Map(names.map((name) => [name, readFileSync(packagePath('smapi-mod', folder, name), 'utf8')]));
}

describe('the mod and the protocol', () => {
  it('leave the adapter no edit to omit', () => {
    // Without the game the adapter is not compiled, so its text is all that can be checked.
    const editor = ['RealEditor.cs', 'RealRanch.cs', 'RealCommunity.cs', 'RealGrounds.cs']
      .map((name) => sourcesOf('Adapter').get(name))
      .join();
    const applied = [...editor.matchAll(/void Apply\((\w+)Edit /g)].map(([, type]) =>
      type?.replace(/(?<=.)[A-Z]/g, '_$&').toLowerCase(),
    );
    // The core makes these two out of `place` and a new hidden farmer, and reads `farm` and `story` itself.
    const inCore = ['farm', 'floor', 'summon', 'story'];
    expect([...applied, ...inCore, ...SIMULATOR_ONLY].sort()).toEqual(typesOf(Edit).sort());
  });

  it("refuse just the edits that are labelled as the simulator's alone", () => {
    const core = sourcesOf('Core/Protocol').get('Edits.cs') ?? '';
    const refused = [
      ...core.matchAll(/record (\w+)Edit\s*\{[^}]*Require\(false, "[^"]*only in the simulator/g),
    ];
    const page = readFileSync(packagePath('docs', 'mod.md'), 'utf8');
    const labelled = [...page.matchAll(/The edit `(\w+)` is simulator-only/g)];
    for (const found of [refused, labelled])
      expect(found.map(([, type]) => type?.toLowerCase())).toEqual(SIMULATOR_ONLY);
  });
});

describe('the table of names that the compiler cannot check', () => {
  const sources = sourcesOf('Adapter');

  it('holds exactly the names that the adapter uses', () => {
    const listed = [...(sources.get('Names.cs') ?? '').matchAll(/readonly Member (\w+)/g)].map(
      ([, name]) => name,
    );
    const used = [...[...sources.values()].join().matchAll(/\bNames\.(\w+)\./g)].map(([, name]) => name);
    expect(new Set(used)).toEqual(new Set(listed));
  });

  it('is the only way to reflection and Harmony', () => {
    const reaching =
      /Harmony[A-Z]|Reflection|AccessTools|\.Get(Field|Method|Property|Member)s?\(|new Member\(/;
    expect([...sources].filter(([, text]) => reaching.test(text)).map(([name]) => name)).toEqual([
      'Reach.cs',
    ]);
  });
});

describe('docs/mod.md', () => {
  const page = readFileSync(packagePath('docs', 'mod.md'), 'utf8');
  const quoted = (cell = ''): string[] => [...cell.matchAll(/`([^`]+)`/g)].map(([, text = '']) => text);
  const rowsUnder = (heading: string): string[][] =>
    (page.split(`### ${heading}\n`)[1]?.split('\n#')[0] ?? '')
      .split('\n')
      .filter((row) => row.startsWith('| `'))
      .map((row) => row.split('|').slice(1));
  const code = [...sourcesOf('Adapter').values()].join('\n');

  it.each([
    ['Actions', typesOf(Action)],
    ['Edits', typesOf(Edit).filter((type) => !SIMULATOR_ONLY.includes(type))],
    ['State', fieldsOf(Delta)],
    ['Peek', fieldsOf(OPERATIONS.peek.result)],
  ])('lists all %s against members that the adapter names', (heading, names) => {
    const rows = rowsUnder(heading);
    expect(rows.flatMap(([name]) => quoted(name)).sort()).toEqual(names.toSorted());
    for (const [name, members] of rows) {
      expect(quoted(members), name).not.toEqual([]);
      const absent = quoted(members).filter(
        (member) => !new RegExp(`\\b${member.split('.').at(-1)}\\b`).test(code),
      );
      expect(absent, name).toEqual([]);
    }
  });
});
