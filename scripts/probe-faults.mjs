// Shows that the conformance probes can fail. It changes one value of a rule table at a time, plays the probes
// that name its rule on a simulator that has the change, and sees whether they differ from the true one.
//   npm run probe:faults                  every value, with those that no probe notices
//   npm run probe:faults -- crops.days    only these rules
//   npm run probe:faults -- --first       stops at each rule's first catch
// It exits 1 if a rule has no probe, or none that notices any change, or if a probe names no rule of the tables.
import { readdirSync } from 'node:fs';
import { createRequire } from 'node:module';
import { parseArgs } from 'node:util';
import { compileFunction } from 'node:vm';
import { build } from 'esbuild';
import { parse } from 'yaml';
import { packagePath } from '../dist/bench/base/paths.js';
import { compare, observe } from '../dist/bench/world/conformance/conformance.js';
import { PROBES } from '../dist/bench/world/conformance/probes/all.js';
import { SIM } from '../dist/bench/world/embedded/backend.js';
import * as data from '../dist/bench/world/sim/data.js';

const FILES = ['rules', 'maps'].flatMap((folder) =>
  readdirSync(packagePath('fixtures', folder)).map((file) => {
    const text = data.readFixture(folder, file);
    return { file, table: file.endsWith('.yaml') ? parse(text) : text };
  }),
);

/** An entry of a table, or a column of a list of rows, as the probes name it. */
function ruleOf(file, [first, second, third]) {
  const table = file.replace('.yaml', '');
  if (file.endsWith('.txt')) return 'maps.rows';
  if (typeof first === 'number') return `${table}.${second}`;
  if (first === 'confirmed' || first === 'approximate') return second;
  if (table === 'shop' || table === 'forage') return `${table}.${first}`;
  return ['recipes', 'placeables', 'villagers', 'monsters', 'fish', 'maps'].includes(first)
    ? `${first}.${third}`
    : first;
}

function* leavesOf(value, path = []) {
  if (typeof value !== 'object') yield { path, value };
  else
    for (const [key, inner] of Array.isArray(value) ? value.entries() : Object.entries(value))
      yield* leavesOf(inner, [...path, key]);
}

const VALUES = FILES.flatMap(({ file, table }) =>
  [...leavesOf(table)]
    .filter(({ path }) => path.at(-1) !== 'status')
    .map((leaf) => ({ file, ...leaf, rule: ruleOf(file, leaf.path) })),
);

/** By kind of change, what to try. The first that the table's schema accepts is planted. */
function changesTo(leaf) {
  const { value } = leaf;
  if (typeof value !== 'number') return { swapped: swapsFor(leaf) };
  const third = Number.isInteger(value) ? Math.round(value / 3) : value / 3;
  return value === 0 ? { tripled: [1] } : { tripled: [value * 3], 'cut to a third': [third] };
}

/** Undefined takes the value out of its list. */
function swapsFor({ value, rule, path }) {
  if (typeof value === 'boolean') return [!value];
  if (rule === 'maps.rows') return [value.replace(',', '#')];
  // Another word from the same column, or from the same rule.
  const peers = VALUES.filter((other) => other.rule === rule && typeof other.value === 'string');
  const alike = peers.filter((other) => other.path.at(-1) === path.at(-1));
  const words = new Set([...alike, ...peers].map((other) => other.value));
  words.delete(value);
  const dropped = typeof path.at(-1) === 'number' ? [undefined] : [];
  return [...dropped, ...[...words].slice(0, 3), ...(STAND_INS[rule] ?? [])];
}

/** For a rule that has one word only. */
const STAND_INS = { 'shop.closedOn': ['Monday'], 'shop.keeper': ['Lewis'], firstWeapon: ['Wood'] };

function withChange(table, [key, ...rest], to) {
  if (key === undefined) return to;
  const inner = withChange(table[key], rest, to);
  if (!Array.isArray(table)) return { ...table, [key]: inner };
  return inner === undefined ? table.toSpliced(key, 1) : table.with(key, inner);
}

/** The simulator's own modules as one function, so that each call makes a copy that reads its tables anew. */
async function compileSimulator() {
  const folder = packagePath('dist', 'bench', 'world', 'sim');
  const shared = (bundler) =>
    bundler.onResolve({ filter: /^(\.\.\/|\.\/data\.js)/ }, ({ path }) => ({ path, external: true }));
  const { outputFiles } = await build({
    stdin: {
      contents: ['backend', 'rules', 'tables', 'adventure-tables', 'maps']
        .map((name) => `export * from './${name}.js';`)
        .join('\n'),
      resolveDir: folder,
    },
    bundle: true,
    write: false,
    format: 'cjs',
    platform: 'node',
    packages: 'external',
    plugins: [{ name: 'shared', setup: shared }],
  });
  const run = compileFunction(outputFiles[0].text, ['module', 'require']);
  const require = createRequire(packagePath('dist', 'bench', 'world', 'embedded', 'backend.js'));
  // As the true simulator has it, so that an error is of the same class.
  const zod = await import('zod');
  return (tableOf) => {
    const changed = {
      ...data,
      readFixture: (_, file) => tableOf(file),
      readTable: (_, file, schema) => schema.parse(tableOf(file)),
    };
    const module = {};
    run(module, (name) => ({ './data.js': changed, zod })[name] ?? require(name));
    return module.exports;
  };
}

const makeSimulator = await compileSimulator();

/** Undefined if none of these changes leaves tables that load. */
async function plant(leaf, changes) {
  for (const to of changes) {
    const sim = makeSimulator((name) => {
      const { table } = FILES.find(({ file }) => file === name);
      return name === leaf.file ? withChange(table, leaf.path, to) : table;
    });
    try {
      for (const load of ['rules', 'crafting', 'shop', 'forage', 'people', 'mines', 'fishing', 'maps'])
        sim[load]();
      await sim.SIM.withWorld({ save: null, seed: 1, edits: [] }, async () => {});
      return { to, backend: sim.SIM };
    } catch {
      // The next change may suit the schema.
    }
  }
  return undefined;
}

const truths = new Map();

/** On another seed than the true one's, as the game is. */
async function notices(probe, backend) {
  if (!truths.has(probe)) truths.set(probe, await observe(SIM, probe, 1));
  return compare(probe, truths.get(probe), await observe(backend, probe, 2)).differences.length > 0;
}

async function isCaught(probes, backend) {
  for (const probe of probes) if (await notices(probe, backend)) return true;
  return false;
}

const { values: flags, positionals } = parseArgs({
  options: { first: { type: 'boolean' } },
  allowPositionals: true,
});
const rules = new Set(VALUES.map(({ rule }) => rule));
const named = [...positionals, ...PROBES.flatMap((probe) => probe.rules ?? [])];
const failures = [...new Set(named)]
  .filter((rule) => !rules.has(rule))
  .map((rule) => `No table has the rule ${rule}.`);
const unchanged = makeSimulator((name) => FILES.find(({ file }) => file === name).table).SIM;
const innocent = new Set();
const kinds = new Map();
let noticed = 0;

for (const rule of positionals.length > 0 ? positionals : rules) {
  const probes = PROBES.filter((probe) => probe.rules?.includes(rule));
  // A probe that differs with no change would seem to catch every one.
  for (const probe of probes.filter((one) => !innocent.has(one))) {
    if (await notices(probe, unchanged)) failures.push(`${probe.name} differs when nothing is changed.`);
    innocent.add(probe);
  }
  const trials = VALUES.filter((leaf) => leaf.rule === rule).flatMap((leaf) =>
    Object.entries(changesTo(leaf)).map(([kind, changes]) => ({ leaf, kind, changes })),
  );
  let any = false;
  for (const { leaf, kind, changes } of probes.length > 0 ? trials : []) {
    const change = await plant(leaf, changes);
    const fate = !change ? 'refused' : (await isCaught(probes, change.backend)) ? 'caught' : 'missed';
    if (!kinds.has(kind)) kinds.set(kind, { caught: 0, missed: 0, refused: 0 });
    kinds.get(kind)[fate] += 1;
    any ||= fate === 'caught';
    if (flags.first && any) break;
    if (fate === 'missed' && !flags.first)
      console.log(`missed  ${leaf.file} ${leaf.path.join('.')}: ${leaf.value} to ${change.to ?? 'nothing'}`);
  }
  if (any) noticed += 1;
  else failures.push(probes.length > 0 ? `No probe notices a change to ${rule}.` : `${rule} has no probe.`);
}

console.log(`A probe notices a change to ${noticed} of ${positionals.length || rules.size} rules.`);
for (const [kind, { caught, missed, refused }] of flags.first ? [] : kinds)
  console.log(
    `Values ${kind}: ${caught} of ${caught + missed} caught; ${refused} more left tables that do not load.`,
  );
for (const failure of failures) console.error(failure);
process.exit(failures.length > 0 ? 1 : 0);
