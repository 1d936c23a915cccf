import type { Flags } from '../../base/terminal/flags.js';

export interface Option {
  readonly describe: string;
  /** `list` takes several values, by spaces or by repeating it. Values are checked by the command. */
  readonly type: 'string' | 'list' | 'boolean';
}

export interface Command {
  /** As yargs reads it: `report <dir>`. */
  readonly usage: string;
  readonly describe: string;
  readonly options: Readonly<Record<string, Option>>;
  /** Commands load on demand, so that `--help` stays quick. `run` returns the exit code. */
  load(): Promise<{ run(flags: Flags): Promise<number> }>;
}

const text = (describe: string): Option => ({ describe, type: 'string' });
const list = (describe: string): Option => ({ describe, type: 'list' });
const toggle = (describe: string): Option => ({ describe, type: 'boolean' });

const json = toggle('Print the result as JSON');
const scenarios = list('Scenario files, folders or bundled ids (default: the bundled suite)');
const tags = list('Only scenarios with any of these tags, comma-separated');
const save = text('Play the portable scenarios on a copy of this save');
const seed = text('Picks the worlds; the same seed gives the same ones (default: 1)');
const adequate = text(
  'Name the cheapest model whose lower bound on completion clears this rate, such as 0.8',
);
const checkFiles = {
  markdown: text('Also write the result to this file, as Markdown'),
  junit: text('Also write the result to this file, as JUnit XML'),
};
const gamePath = text("The game's folder (default: GAME_PATH, else where Steam, GOG or the Xbox app put it)");
const game = {
  'game-path': gamePath,
  instances: text('Copies of the game to run at once (default: 1)'),
  'game-speed': text('How many times faster than real time the game runs while it acts (default: 10)'),
  'game-timeout': text('Seconds of silence after which a copy of the game counts as hung (default: 60)'),
};
const playing = {
  scenarios,
  tags,
  save,
  trials: text('Episodes per model and scenario (default: 5)'),
  seed,
  backend: text('sim or game (default: sim)'),
  ...game,
  director: text("Who directs the scenarios that have a director: auto (the actor's model), off, or a model"),
  observe: text('What a model is shown: text, image or both (default: text)'),
  'base-url': text('An OpenAI-compatible server to use instead of OpenRouter'),
  config: text('Endpoints, prices and request settings (default: bench.config.yaml)'),
  concurrency: text('Episodes at once, per model (default: 4)'),
};
const queued = {
  queue: text('Have workers play the episodes, through this Redis or Valkey URL (see docs/machines.md)'),
  'queue-timeout': text('Seconds that a model may wait with no worker to play it (default: 120)'),
};

const required = {
  seed: text('Require this seed of each run'),
  trials: text('Require this number of trials'),
  suites: list('Require the scenarios of one of these bundled suites: core, frontier'),
  scenarios: list('Require just these scenarios: files, folders or bundled ids'),
  tags: list('Require just the scenarios with any of these tags'),
  'played-again': toggle('Require that every call can be played again, with nothing taken on trust'),
};

const freePlay = {
  backend: playing.backend,
  attach: toggle('With --backend game: join the game that you are playing, after backing up its save'),
  scenario: text("Start in this scenario's world (default: a new farm)"),
  seed,
  'game-path': gamePath,
};

export const COMMANDS: readonly Command[] = [
  {
    usage: 'run',
    describe: 'Play scenarios with models, and score them',
    options: {
      models: list(
        'Model ids, or the baselines oracle, hasty, greedy, random, idle, liar, parrot and sweep; comma-separated',
      ),
      agent: text('Score your own agent: a shell command, started once per episode (see docs/agents.md)'),
      'agent-name': text('What results call it (default: agent)'),
      'agent-models': list(
        'Other models that it may ask for by name, each metered as itself; comma-separated',
      ),
      'agent-timeout': text('Seconds it may go without a call, model calls aside (default: 120)'),
      'agent-grace': text('Seconds it has to finish once its episode has ended (default: 15)'),
      'agent-env': list('Variables that it gets although they look like secrets, comma-separated'),
      ...playing,
      out: text('A new folder for the run (default: one under results/runs)'),
      label: text('A line that says how the run was played, shown wherever its figures are'),
      'max-cost': text('Stop once this many US dollars are spent (default: 5)'),
      resume: text('Go on with the run in this folder, playing what is missing or unscored'),
      ...queued,
      'dry-run': toggle('Estimate calls, tokens and cost, and call no model'),
      adequate,
      json,
    },
    load: () => import('../commands/run.js'),
  },
  {
    usage: 'worker',
    describe: 'Play episodes for runs on other machines',
    options: {
      queue: text('The Redis or Valkey server, as in redis://host:6379'),
      backend: playing.backend,
      ...game,
      'base-url': text('An OpenAI-compatible server that runs may use, besides OpenRouter'),
      config: text("Other endpoints that runs may use, and their keys' names (default: bench.config.yaml)"),
      concurrency: text('Episodes at once on this worker, per model (default: 4, or --instances)'),
    },
    load: () => import('../commands/worker.js'),
  },
  {
    usage: 'list [paths..]',
    describe: 'List scenarios',
    options: { scenarios, tags, json },
    load: () => import('../commands/list.js'),
  },
  {
    usage: 'validate [paths..]',
    describe: 'Prove that scenarios can be won, and only by playing them',
    options: { scenarios, tags, save, trials: text('Worlds to try each in (default: 5)'), seed, json },
    load: () => import('../commands/validate.js'),
  },
  {
    usage: 'play <scenario>',
    describe: 'Play a scenario yourself, seeing what a model sees',
    options: { seed, trial: text('Which trial to play (default: 1)'), json },
    load: () => import('../commands/play.js'),
  },
  {
    usage: 'save <file>',
    describe: 'Describe a real save, and what the simulator lacks of it',
    options: { json },
    load: () => import('../commands/save.js'),
  },
  {
    usage: 'import <from> <checkout>',
    describe: 'stardojo: write scenarios from the tasks in your checkout of it',
    options: {
      out: text('The folder for the scenarios: new, empty, or one imported into before'),
      lite: toggle('Import the 100 Lite tasks, and not the full 1,000'),
      json,
    },
    load: () => import('../commands/import.js'),
  },
  {
    usage: 'report <dir>',
    describe: 'Score a run again from its traces',
    options: {
      write: toggle("Also rewrite the run's summary and episode files"),
      label: text('With --write: give the run this label, a line that says how it was played'),
      rescore: toggle("Apply today's scorer, and not the one that the run was played under"),
      adequate,
      json,
    },
    load: () => import('../commands/report.js'),
  },
  {
    usage: 'view <dir>',
    describe: "Step through a run's episodes in a browser",
    options: { port: text('The port to serve on, on this machine only (default: a free one)'), json },
    load: () => import('../commands/view.js'),
  },
  {
    usage: 'export <dir>',
    describe: "Print a run's episodes as JSON Lines, for training or analysis",
    options: {
      format: text('messages: a chat with tool calls for each episode. steps: a flat row for each call'),
      'per-call': toggle('With messages: a chat for each call, as the built-in agent is asked'),
      models: list('Only these models, comma-separated'),
      outcome: list('Only these outcomes: verified, failed, graded or unscored (default: all but unscored)'),
      'min-score': text('Only episodes with at least this score'),
      'max-wasted': text('Only episodes with at most this many wasted calls'),
    },
    load: () => import('../commands/export.js'),
  },
  {
    usage: 'compare [base] [new]',
    describe: 'Test whether a new run, model or harness does worse than a base',
    options: {
      models: list('Only these models; with --against, the models to play'),
      'base-model': text('Compare this model of the base run...'),
      'new-model': text('...with this model of the new run, or of the same run'),
      against: text("Play this git ref's harness as the base and this one as the new, with the flags below"),
      ...playing,
      out: text('A new folder for the two runs (default: one under results/runs)'),
      'max-cost': text('Stop once both sides together have spent this many US dollars (default: 5)'),
      resume: text('Go on with the two runs in this folder'),
      ...checkFiles,
      json,
    },
    load: () => import('../commands/compare.js'),
  },
  {
    usage: 'gate',
    describe: 'Check offline that the harness plays no worse than its baseline',
    options: {
      scenarios,
      tags,
      baseline: text('The baseline to compare with or rewrite (default: the bundled results/baseline.jsonl)'),
      update: toggle('Rewrite the baseline from what is played now'),
      comparison: text('With --update: the JSON of a passing bench compare, which measured the new prompts'),
      recordings: text('The folder of recorded replies (default: the bundled fixtures/recordings)'),
      record: text("Play nothing, and add this run's model replies to the recordings"),
      ...checkFiles,
      json,
    },
    load: () => import('../commands/gate.js'),
  },
  {
    usage: 'replay <dir>',
    describe: 'Play a run again from its recorded replies, with no network',
    options: { out: text('Keep the replay as a run in this new folder (default: only report)'), json },
    load: () => import('../commands/replay.js'),
  },
  {
    usage: 'verify <dir>',
    describe:
      'Check that the states and figures of a run, or a folder of runs, follow from the recorded calls',
    options: { ...required, json },
    load: () => import('../commands/verify.js'),
  },
  {
    usage: 'upgrade <dir>',
    describe: "Carry a run into today's versions, with no model call",
    options: { out: text('A new folder for the carried run'), json },
    load: () => import('../commands/upgrade.js'),
  },
  {
    usage: 'claims <dir>',
    describe: 'Say which claims a run supports, refutes or leaves undecided',
    options: {
      claims: list('Claim files or folders (default: the bundled claims)'),
      scenarios: list('The suite in which claims find their scenarios (default: the bundled suite)'),
      ...checkFiles,
      json,
    },
    load: () => import('../commands/claims.js'),
  },
  {
    usage: 'leaderboard [dirs..]',
    describe: 'Build a static site, with Markdown, CSV and JSON, from runs or folders of runs',
    options: {
      out: text('The folder for the site: new, empty, or a site built before'),
      'all-episodes': toggle('Put every episode in the viewer, even on a large board'),
      ...required,
      'private-seed': toggle('Give nothing of the seed away: the site has no episodes'),
      json,
    },
    load: () => import('../commands/leaderboard.js'),
  },
  {
    usage: 'nightly',
    describe: "Play tonight's run, add it to the history, and rebuild the site",
    options: {
      config: text('The file with the "nightly" section (default: bench.config.yaml)'),
      dir: text('The folder for the runs and the history (default: results/nightly)'),
      out: text('The folder for the site (default: site, in that folder)'),
      night: text('Go on with the run of this earlier night, such as 2026-03-14'),
      ...queued,
      'dry-run': toggle('Estimate what is left of the night, and call no model'),
      json,
    },
    load: () => import('../commands/nightly.js'),
  },
  {
    usage: 'init [dir]',
    describe: 'Write a config, a sample scenario, and their schemas for editors',
    options: { json },
    load: () => import('../commands/init.js'),
  },
  {
    usage: 'mcp',
    describe: 'Serve the 25 stardew_* companion tools over stdio, for free play',
    options: {
      ...freePlay,
      observe: text('image or both: add an observe tool that returns a picture (default: text)'),
    },
    load: () => import('../commands/mcp.js'),
  },
  {
    usage: 'serve',
    describe: 'Serve free play through bridge_data.json and actions.json',
    options: { files: text('The folder for the two files'), ...freePlay, json },
    load: () => import('../commands/serve.js'),
  },
  {
    usage: 'env',
    describe: 'Serve one environment over stdio, for the Python package',
    options: {},
    load: () => import('../commands/env.js'),
  },
  {
    usage: 'doctor',
    describe: 'Check Node, keys, endpoints, .NET, the game, SMAPI and the mod',
    options: {
      backend: text('game: also play probes on the game and the simulator, and print where they differ'),
      probes: list('Only these probes, comma-separated (default: all)'),
      quick: toggle('Leave out the probes that take large samples'),
      ...game,
      'base-url': text('An OpenAI-compatible server to check'),
      config: text('Endpoints to check (default: bench.config.yaml)'),
      json,
    },
    load: () => import('../commands/doctor.js'),
  },
  {
    usage: 'mod <action>',
    describe: 'install: build the mod that --backend game needs',
    options: {
      'game-path': gamePath,
      'player-mods': toggle("Also copy it to the game's own Mods folder, which a run does not need"),
      json,
    },
    load: () => import('../commands/mod.js'),
  },
];
