// A program or a file that worked with a release works with today's. fixtures/releases says what each accepted.
import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { z } from 'zod';
import { DIRECTOR_TOOLS } from '../harness/agent/director/objective.js';
import { OPERATIONS } from '../harness/contract/protocol/messages.js';
import { STARDEW_TOOLS } from '../harness/tools/companions/tools.js';
import { packagePath } from './base/paths.js';
import { parseArguments } from './cli/parse/parse.js';
import * as api from './index.js';
import { TraceEvent } from './judge/trace/events.js';
import { Config } from './run/config/schema.js';
import { Manifest } from './run/folder/manifest.js';
import { ScenarioFile } from './tasks/scenario/schema.js';
import { toolsOf } from './tasks/scenario/toolset.js';
import { jsonSchemaOf, narrowings } from './testing/narrowing.js';

const read = (...parts: string[]) => readFileSync(packagePath(...parts), 'utf8');
const RELEASES = readdirSync(packagePath('fixtures', 'releases')).filter((name) => /^\d/.test(name));
const namesOf = (tools) => tools.map(({ name }) => name);

describe.each(RELEASES)('what release %s accepted', (release) => {
  const surface = JSON.parse(read('fixtures', 'releases', release, 'surface.json'));

  test.each(surface.commands)('bench $usage takes all of its flags', async ({ usage, flags }) => {
    const [name, ...places] = usage.split(' ');
    const words = places.flatMap((place) => (place.includes('..') ? ['a', 'b'] : ['a']));
    const VALUES = { boolean: true, string: 'x', list: ['x', 'y'] };
    const given = Object.entries(flags).map(([flag, type]) => [flag, VALUES[type]]);
    const args = given.flatMap(([flag, value]) => [`--${flag}`, ...(value === true ? [] : [value].flat())]);
    expect(await parseArguments([name, ...words, ...args])).toMatchObject({
      given: Object.fromEntries(given),
      strays: [],
    });
  });

  test('the package has its command, entry points, exports and types', () => {
    const { bin, exports } = JSON.parse(read('package.json'));
    expect(Object.keys(bin)).toEqual(expect.arrayContaining(surface.bin));
    for (const entry of surface.entryPoints)
      expect(Object.keys(exports)).toContain(entry.replace(/(?<=schemas\/).*/, '*'));
    expect(Object.keys(api)).toEqual(expect.arrayContaining(surface.exports));
    for (const type of surface.types) expect(read('bench', 'index.ts')).toMatch(new RegExp(`\\b${type}\\b`));
  });

  test('every tool is offered where it was, and takes the arguments that it took', () => {
    const today = {
      farmer: toolsOf({}),
      companions: toolsOf({ toolset: 'companions' }),
      director: DIRECTOR_TOOLS,
    };
    const problems = Object.entries(surface.tools).flatMap(([toolset, tools]) =>
      Object.entries(tools).flatMap(([name, args]) => {
        const tool = today[toolset].find((one) => one.name === name);
        return (tool ? narrowings(args, tool.args) : ['it is gone']).map((problem) => `${name}: ${problem}`);
      }),
    );
    expect(problems).toEqual([]);
    for (const [kit, names] of Object.entries(surface.kits))
      expect(namesOf(toolsOf({ kits: kit === 'none' ? [] : [kit] }))).toEqual(expect.arrayContaining(names));
    expect(namesOf(STARDEW_TOOLS)).toEqual(expect.arrayContaining(surface.mcpTools));
  });

  test.each(Object.keys(surface.requests))('the protocol takes its %s request', (name) => {
    expect(narrowings(surface.requests[name], OPERATIONS[name].args)).toEqual([]);
  });

  const replies = JSON.parse(read('fixtures', 'releases', release, 'replies.json'));

  // Here today's code writes and the release reads, so the comparison runs the other way too.
  test.each(Object.keys(replies))('the reply to %s has gained only optional fields', (name) => {
    const { result } = OPERATIONS[name];
    expect(narrowings(replies[name], result)).toEqual([]);
    const surprises = narrowings(jsonSchemaOf(result), replies[name]);
    expect(surprises.filter((one) => !one.endsWith(' is gone'))).toEqual([]);
  });

  // A field that is added to the state must be optional, or have a default, since old traces lack it.
  test.each([
    ['scenario', ScenarioFile],
    ['config', Config],
    ['manifest', Manifest],
    ['trace', TraceEvent],
  ])('every %s that was valid is still valid', (name, schema) => {
    expect(narrowings(surface.formats[name], schema)).toEqual([]);
  });
});

test('the comparison of schemas notices what is narrower, and lets pass what is wider', () => {
  const item = z.object({ kind: z.enum(['a', 'b']), count: z.int().max(9).optional() });
  const frozen = z.toJSONSchema(z.array(item.nullable()), { io: 'input' });
  const after = (changed) => narrowings(frozen, z.array(changed.nullable()));
  expect(
    after(item.extend({ kind: z.string(), count: z.number().optional(), more: z.int().default(0) })),
  ).toEqual([]);
  expect(after(item.extend({ more: z.int() }))).toEqual(['$.items: more is required']);
  expect(after(item.extend({ kind: z.enum(['a']) }))).toEqual(['$.items.kind: b is refused']);
  expect(after(item.extend({ count: z.int().max(5).optional() }))).toEqual(['$.items.count: maximum fell']);
  expect(after(item.omit({ count: true }))).toEqual(['$.items: count is gone']);
  expect(narrowings(frozen, z.array(item))).toEqual(['$.items: null is refused']);
});
