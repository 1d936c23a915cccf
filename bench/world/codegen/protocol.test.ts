import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { z } from 'zod';
import { Delta } from '../../../harness/contract/protocol/state.js';
import { packagePath } from '../../base/paths.js';
import { GENERATED_FOLDER, generateProtocol } from './protocol.js';

const stateWith = (shape: z.ZodRawShape) => generateProtocol(Delta.extend(shape))['State.g.cs'];
const collectionOf = (fields: z.ZodRawShape) =>
  z.record(z.string(), z.strictObject(fields).nullable()).optional();

describe("the mod's generated records", () => {
  it('are what the schemas give today; if not, run `npm run generate:mod`', () => {
    const stored = readdirSync(packagePath(GENERATED_FOLDER)).map((name) => [
      name,
      readFileSync(packagePath(GENERATED_FOLDER, name), 'utf8'),
    ]);
    expect(Object.fromEntries(stored)).toEqual(generateProtocol());
  });

  it("carry the schemas' bounds on numbers, lists and texts", () => {
    const { 'Actions.g.cs': actions, 'Edits.g.cs': edits } = generateProtocol();
    expect(edits).toContain('[Within(1, 28)] int Day');
    expect(edits).toContain('[Within(0, 4)] int? Quality = null');
    expect(actions).toContain('[Within(0, 5000)] IReadOnlyList<Point> Path');
    expect(actions).toContain('[Within(0, 1000)] string Text');
    expect(actions).toContain('InteractAction(\n    int X,');
  });

  it('give a new collection its record, its place in the snapshot and its comparison', () => {
    const state = stateWith({ kites: collectionOf({ height: z.number(), tails: z.array(z.string()) }) });
    expect(state).toContain('record Kite(\n    double Height,\n    IReadOnlyList<string> Tails)');
    expect(state).toContain('Same.Value(Tails, other.Tails)');
    expect(state).toContain('Dictionary<string, Kite> Kites)');
    expect(state).toContain('Kites: Changes.Keyed(old?.Kites, Kites)');
  });

  it('refuse a schema that C# would get wrong', () => {
    expect(() => stateWith({ kites: collectionOf({ flown: z.date() }) })).toThrow(
      'Flown is a kind of schema',
    );
    expect(() => stateWith({ kites: collectionOf({ height: z.int().positive() }) })).toThrow('inclusive');
    expect(() => stateWith({ items: collectionOf({ name: z.string() }) })).toThrow('both be Item');
  });

  it('refuse a name that would not come back from C# as it is on the wire', () => {
    const tagged = z.discriminatedUnion('type', [z.strictObject({ type: z.literal('boxKite') })]);
    for (const shape of [z.enum(['boxKite']), tagged])
      expect(() => stateWith({ kites: collectionOf({ shape }) })).toThrow('"boxKite" in another way');
    expect(() => stateWith({ kites: collectionOf({ tail_length: z.int() }) })).toThrow('in camelCase');
  });
});
