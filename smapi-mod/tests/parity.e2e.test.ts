import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { z } from 'zod';
import { packagePath } from '../../bench/base/paths.js';
import { hasDotnet, testHostProgram } from '../../bench/testing/test-host.js';
import { Action, CommandResult } from '../../harness/contract/protocol/actions.js';
import { Edit } from '../../harness/contract/protocol/edits.js';
import { ERROR_CODES, OPERATIONS, PROTOCOL_VERSION } from '../../harness/contract/protocol/messages.js';
import { Delta } from '../../harness/contract/protocol/state.js';
import { MAX_REQUEST_BYTES } from '../../harness/contract/protocol/wire.js';

type Shape = string | readonly string[] | { readonly [field: string]: Shape };

/** As the test host's `--describe` has it: a record is its fields, an enum its words, a list what it holds. */
function shapeOf(schema: unknown): Shape {
  if (schema instanceof z.ZodOptional || schema instanceof z.ZodNullable) return shapeOf(schema.unwrap());
  if (schema instanceof z.ZodArray) return shapeOf(schema.element);
  if (schema instanceof z.ZodTuple) return shapeOf(schema.def.items[0]);
  if (schema instanceof z.ZodEnum) return schema.options.map(String);
  if (schema instanceof z.ZodNumber) return schema.format === 'safeint' ? 'integer' : 'number';
  if (schema instanceof z.ZodString || schema instanceof z.ZodBoolean) return schema.type;
  if (schema instanceof z.ZodRecord) {
    const value = shapeOf(schema.valueType);
    const keys = schema.keyType instanceof z.ZodEnum ? schema.keyType.options : undefined;
    return keys ? Object.fromEntries(keys.map((key) => [key, value])) : value;
  }
  if (!(schema instanceof z.ZodObject))
    throw new Error('The protocol has a kind of schema that this test lacks.');
  const fields = Object.entries(schema.shape).filter(([, field]) => !(field instanceof z.ZodLiteral));
  return Object.fromEntries(fields.map(([name, field]) => [name, shapeOf(field)]));
}

function variantsOf(union: typeof Action | typeof Edit): Record<string, Shape> {
  return Object.fromEntries(union.options.map((option) => [option.shape.type.value, shapeOf(option)]));
}

/** Such as `world.day`. */
function fieldsOf(shape: Shape, path = ''): string[] {
  if (typeof shape === 'string' || Array.isArray(shape)) return [path];
  return Object.entries(shape).flatMap(([name, field]) => fieldsOf(field, path ? `${path}.${name}` : name));
}

function sourcesOf(folder: string): Map<string, string> {
  const names = readdirSync(packagePath('smapi-mod', folder)).filter((name) => name.endsWith('.cs'));
  return new Map(names.map((name) => [name, readFileSync(packagePath('smapi-mod', folder, name), 'utf8')]));
}

describe('the mod and the protocol', () => {
  it.skipIf(!hasDotnet)('have the same actions, edits, results and state, field by field', async () => {
    const { executable, env } = await testHostProgram();
    const described = execFileSync(executable, ['--describe'], { env: { ...process.env, ...env } });
    expect(JSON.parse(described.toString())).toEqual({
      version: PROTOCOL_VERSION,
      maxRequestBytes: MAX_REQUEST_BYTES,
      errors: ERROR_CODES,
      actions: variantsOf(Action),
      edits: variantsOf(Edit),
      result: shapeOf(CommandResult),
      state: shapeOf(Delta),
      peek: shapeOf(OPERATIONS.peek.result),
    });
  });

  it('leave the adapter no state field to omit, and no edit', () => {
    const records =
      sourcesOf('Core/Protocol')
        .get('State.cs')
        ?.match(/record \w+\([^;{]*/g) ?? [];
    expect(records.length).toBeGreaterThan(10);
    expect(records.filter((record) => record.replaceAll(/\[.*?\]/g, '').includes('='))).toEqual([]);
    // Without the game the adapter is not compiled, so its text is all that can be checked.
    const editor = sourcesOf('Adapter').get('RealEditor.cs') ?? '';
    const applied = [...editor.matchAll(/void Apply\((\w+)Edit /g)].map(([, type]) => type?.toLowerCase());
    // The core makes these two out of `place` and a new hidden farmer.
    expect([...applied, 'floor', 'summon'].sort()).toEqual(Object.keys(variantsOf(Edit)).sort());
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
    ['Actions', Object.keys(variantsOf(Action))],
    ['Edits', Object.keys(variantsOf(Edit))],
    ['State', fieldsOf(shapeOf(Delta))],
    ['Peek', fieldsOf(shapeOf(OPERATIONS.peek.result))],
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
