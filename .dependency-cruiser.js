// The layout of the source. `npm run lint` holds it.
import { readFileSync } from 'node:fs';

/** The simulator's mechanics, in the order of their one list. */
const MECHANICS = /MECHANICS[^=]*= \[([^\]]*)\]/
  .exec(readFileSync(new URL('bench/world/sim/mechanics/index.ts', import.meta.url), 'utf8'))[1]
  .match(/\w+/g);

/**
 * Every folder of source, lowest first. A file may import from its own folder and from those above it in
 * this list, so there can be no cycle between folders. A new folder is refused until it has a place here.
 */
const FOLDERS = [
  'harness/base',
  'harness/contract/protocol',
  'harness/contract/text',
  'harness/contract/predicate/fields',
  'harness/contract/predicate',
  'harness/contract/session',
  'harness/tools/paths',
  'harness/tools/farmer',
  'harness/tools/companions',
  'harness/observe/picture',
  'harness/observe',
  'harness/model',
  'harness/agent/watchdog',
  'harness/agent/director',
  'harness/agent/actor',
  'harness/agent/mcp',

  'bench/base',
  'bench/base/input',
  'bench/base/stats',
  'bench/base/terminal',
  'bench/base/processes',

  'bench/world',
  'bench/world/saves/format',
  'bench/world/sim/core',
  'bench/world/conformance',
  ...MECHANICS.map((name) => `bench/world/sim/mechanics/${name}`),
  'bench/world/sim/mechanics',
  'bench/world/sim',
  'bench/world/saves',
  'bench/world/embedded',
  'bench/world/codegen',
  'bench/world/game',
  'bench/world/conformance/probes',

  'bench/tasks/faults',
  'bench/tasks/rules',
  'bench/tasks/variation',
  'bench/tasks/planners/routines',
  'bench/tasks/planners/money',
  'bench/tasks/planners/bundles',
  'bench/tasks/planners/depth',
  'bench/tasks/planners/friendship',
  'bench/tasks/planners/errand',
  'bench/tasks/planners',
  'bench/tasks/scenario',
  'bench/tasks/importers',
  'bench/tasks/importers/stardojo',

  'bench/judge/trace',
  'bench/judge/score',
  'bench/judge/referee',

  'bench/env',

  'bench/run/config',
  'bench/run/baselines/greedy',
  'bench/run/baselines',
  'bench/run/episode',
  'bench/run/folder',
  'bench/run/checks',
  'bench/run/backends',
  'bench/run/relay',
  'bench/run/agents',
  'bench/run/runner',
  'bench/run/queue',

  'bench/serve/host',
  'bench/serve/files',
  'bench/serve/env',

  'bench/analysis/report',
  'bench/analysis/claims',
  'bench/analysis/compare',
  'bench/analysis/verify',
  'bench/analysis/upgrade',
  'bench/analysis/export',
  'bench/analysis/gate',
  'bench/analysis/golden',

  'bench/publish/site',
  'bench/publish/viewer/words',
  'bench/publish/viewer',
  'bench/publish/leaderboard',
  'bench/publish/nightly',
  'bench/publish/browser/shared',
  'bench/publish/browser/viewer',
  'bench/publish/browser/leaderboard',
  'bench/publish/browser/pages',

  'bench/cli/doctor',
  'bench/cli',
  'bench/cli/commands',
  'bench/cli/parse',
  'bench',
];

const SOURCE = '^(bench|harness)/';
/** Tests play through the whole product, so they may import anything. */
const TESTS = '\\.test\\.ts$|/testing/';
const filesIn = (folders) => `^(${folders.join('|')})/[^/]+$`;

export default {
  forbidden: [
    ...FOLDERS.map((folder, index) => ({
      name: 'imports-only-lower-folders',
      severity: 'error',
      from: { path: filesIn([folder]), pathNot: TESTS },
      to: { path: SOURCE, pathNot: filesIn(FOLDERS.slice(0, index + 1)) },
    })),
    {
      name: 'folder-is-not-in-the-layout',
      severity: 'error',
      from: { path: SOURCE, pathNot: [TESTS, filesIn(FOLDERS)] },
      to: {},
    },
    {
      name: 'source-imports-no-test',
      severity: 'error',
      from: { path: SOURCE, pathNot: TESTS },
      to: { path: TESTS },
    },
  ],
  // The parser cannot read JSX, so biome.json holds the order of the pages' folders.
  options: {
    parser: 'swc',
    includeOnly: SOURCE,
    doNotFollow: `${TESTS}|\\.tsx$`,
    tsPreCompilationDeps: true,
  },
};
