// Plants faults in a scratch copy of the harness, one at a time, and checks what `bench gate` says of each.
// Any arguments go to the gate: npm run gate:faults -- --scenarios plant-row
import { spawnSync } from 'node:child_process';
import { cpSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { transformSync } from 'esbuild';

/** Each edit is a source file, a text that it holds exactly once, and what replaces that. */
const PLANTS = [
  {
    name: 'planting reported without the re-read',
    edits: [
      [
        'harness/tools/farmer/planting.ts',
        'after.tile?.crop?.dead === false && spentOne(before, after, seed)',
        'true',
      ],
    ],
    caughtBy: { agent: 'believer', reason: /pass to fail/ },
  },
  {
    name: 'the clock unmasked in the watchdog',
    edits: [['harness/agent/watchdog/rules.ts', "masked: ['clock', ", 'masked: [']],
    caughtBy: { agent: 'waiter', reason: /pass to fail/ },
  },
  {
    name: 'narrowed tools never released',
    edits: [['harness/agent/watchdog/narrowing.ts', 'this.#misses >= PATIENCE', 'false']],
    caughtBy: { agent: 'trapped', reason: /pass to fail/ },
  },
  {
    name: 'a path-finder that ignores debris',
    edits: [['harness/tools/paths/path.ts', 'if (!tile?.blocked && ', 'if (']],
    caughtBy: { agent: 'walker', reason: /pass to fail/ },
  },
  {
    name: 'object arguments no longer parsed',
    edits: [['harness/model/arguments.ts', 'if (isRecord(raw)) {', 'if (false) {']],
    caughtBy: { agent: 'shape: object arguments', reason: /pass to fail/ },
  },
  {
    name: 'the prompt grown by a third',
    edits: [
      [
        'harness/agent/actor/actor.ts',
        'model(request)',
        "model({ ...request, system: system + '.'.repeat((system.length + JSON.stringify(wireTools(tools)).length + request.user.length) / 3) })",
      ],
      [
        'harness/agent/actor/actor.ts',
        'export function createActor',
        "import { wireTools } from '../../model/schema.js';\nexport function createActor",
      ],
    ],
    caughtBy: { agent: 'oracle', reason: /prompt size rose/ },
  },
  {
    name: "seeds left out of the model's view",
    edits: [
      [
        'harness/observe/view.ts',
        'const items = itemsOf(farmer)',
        "const items = itemsOf(farmer).filter(({ kind }) => kind !== 'seed')",
      ],
    ],
    caughtBy: { agent: 'reader', reason: /pass to fail/ },
  },
  {
    name: 'a pure refactor',
    edits: [
      ['harness/observe/prompt.ts', 'const HAND_BACK =', 'const HAND_OVER ='],
      ['harness/observe/prompt.ts', 'description: HAND_BACK', 'description: HAND_OVER'],
      [
        'harness/tools/farmer/tile-work.ts',
        'x: at.x, y: at.y, ok: !failure,',
        'ok: !failure, y: at.y, x: at.x,',
      ],
      ['harness/tools/paths/path.ts', 'return path.reverse();', 'return path.toReversed();'],
      [
        'harness/contract/protocol/geometry.ts',
        'export function samePoint',
        'export { same as samePoint };\nconst samePoint = same;\nfunction same',
      ],
    ],
  },
];

const root = fileURLToPath(new URL('..', import.meta.url));

/** The patched files, compiled, by their path under dist/. */
function compile({ name, edits }) {
  const sources = new Map();
  for (const [file, from, to] of edits) {
    const parts = (sources.get(file) ?? readFileSync(join(root, file), 'utf8')).split(from);
    if (parts.length !== 2)
      throw new Error(
        `The patch for "${name}" no longer applies: ${file} holds this ${parts.length - 1} times: ${from}`,
      );
    sources.set(file, parts.join(to));
  }
  return [...sources].map(([file, source]) => [
    join('dist', file.replace(/\.ts$/, '.js')),
    transformSync(source, { loader: 'ts' }).code,
  ]);
}

function gate(scratch, ...flags) {
  const baseline = ['--baseline', join(scratch, 'baseline.jsonl')];
  const args = [join(scratch, 'dist', 'bench', 'main.js'), 'gate', '--json', ...baseline, ...flags];
  const options = { encoding: 'utf8', maxBuffer: 2 ** 28 };
  const { status, stdout, stderr } = spawnSync(
    process.execPath,
    [...args, ...process.argv.slice(2)],
    options,
  );
  if (!stdout) throw new Error(`The gate gave no verdict, and exited ${status}:\n${stderr}`);
  return { status, episodes: JSON.parse(stdout).episodes };
}

function judge({ caughtBy }, { status, episodes }) {
  if (!caughtBy) {
    const moved = episodes.filter((one) => one.status !== 'same').length;
    return { ok: status === 0 && moved === 0, detail: `exit ${status}, ${moved} episodes differ` };
  }
  const failed = episodes.filter((one) => one.status === 'failed');
  const found = failed.find(
    ({ agent, reasons }) => agent === caughtBy.agent && caughtBy.reason.test(reasons.join()),
  );
  const named = found
    ? `${found.scenario} (${found.agent}) at call ${found.firstDifference?.call}: ${found.reasons[0]}`
    : `not by ${caughtBy.agent}`;
  return {
    ok: status === 1 && !!found?.firstDifference,
    detail: `exit ${status}, ${failed.length} failed, ${named}`,
  };
}

const patches = PLANTS.map(compile);
const scratch = mkdtempSync(join(tmpdir(), 'gate-faults-'));
try {
  for (const part of ['dist', 'fixtures', 'scenarios', 'package.json'])
    cpSync(join(root, part), join(scratch, part), { recursive: true });
  symlinkSync(join(root, 'node_modules'), join(scratch, 'node_modules'), 'junction');
  if (gate(scratch, '--update').status !== 0) throw new Error('The gate breaks with no fault planted.');
  for (const [index, plant] of PLANTS.entries()) {
    for (const [file, code] of patches[index]) writeFileSync(join(scratch, file), code);
    const { ok, detail } = judge(plant, gate(scratch));
    console.log(`${ok ? 'ok    ' : 'WRONG '} ${plant.name}: ${detail}`);
    if (!ok) process.exitCode = 1;
    for (const [file] of patches[index]) cpSync(join(root, file), join(scratch, file));
  }
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
