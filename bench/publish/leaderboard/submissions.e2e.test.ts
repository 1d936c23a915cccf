import { cpSync, readdirSync, rmSync, statSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterAll, beforeAll, describe, expect, it, vi } from 'vitest';
import { isFile } from '../../base/storage.js';
import { Flags } from '../../base/terminal/flags.js';
import { readLabel } from '../../cli/label-flag.js';
import { readRequirements } from '../../cli/requirement-flags.js';
import { RunFolder } from '../../run/folder/folder.js';
import { BUNDLED } from '../../tasks/scenario/suite.js';
import { trialSeed } from '../../tasks/scenario/trial.js';
import { describeInBrowser } from '../../testing/browser.js';
import { Project } from '../../testing/cli.js';
import { SHIP_PARSNIPS } from '../../testing/graded.js';
import { History } from '../nightly/history.js';
import { episodeLink, runPath } from '../site/links.js';
import { type BuildOptions, buildLeaderboard } from './build.js';
import { readNight, writeNight } from './night-file.js';
import { readRun } from './stored-run.js';
import { writeSlide } from './testing/slide.js';

const SEED = 918273645;
const LABEL = 'A model playing through a relay, with its <b>history</b> kept';
const LIAR = 'traces/liar/plant-row.1.jsonl';
const project = new Project();
let said: string[] = [];

function build(site: string, runs: string[], options?: BuildOptions) {
  said = [];
  const paths = runs.map((run) => project.path(run));
  return buildLeaderboard(paths, project.path(site), (text) => said.push(text), options);
}

function edit(run: string, file: string, from: string | RegExp, to: string): void {
  const text = project.read(run, file);
  expect(text.replace(from, to)).not.toBe(text);
  project.write(`${run}/${file}`, text.replace(from, to));
}

/** A copy of the played run, as if of another day. */
function copy(name: string, day = '2020-01-01'): string {
  rmSync(project.path(name), { recursive: true, force: true });
  cpSync(project.path('played'), project.path(name), { recursive: true });
  edit(name, 'run.json', /"createdAt": "[\d-]+/, `"createdAt": "${day}`);
  return name;
}

const sayVerified = (run: string) =>
  edit(run, 'episodes.jsonl', /"outcome":"failed"/g, '"outcome":"verified"');
const raiseRelativeScore = (run: string) =>
  edit(run, 'episodes.jsonl', /"relativeScore":0/, '"relativeScore":2');
const remove = (...parts: string[]) => rmSync(project.path(...parts), { recursive: true });

/** As a forger would, who has edited a trace. */
function scoreAgain(run: string): void {
  remove(run, 'episodes.jsonl');
  const folder = RunFolder.open(project.path(run));
  const { episodes } = folder.score();
  folder.writeResults(episodes, folder.summarize(episodes));
}

function filesOf(site: string): Record<string, string> {
  const names = readdirSync(project.path(site), { recursive: true, encoding: 'utf8' });
  return Object.fromEntries(
    names.filter((name) => isFile(project.path(site, name))).map((name) => [name, project.read(site, name)]),
  );
}

const marksOf = async (run: string, options?: BuildOptions) => [
  ...new Set((await build('site', [run], options)).boards[0].rows.map(({ evidence }) => evidence)),
];

beforeAll(async () => {
  // A copy, since each build of a bundled run would load the whole suite for its claims.
  cpSync(join(BUNDLED, 'planting', 'plant-row.yaml'), project.path('plant-row.yaml'));
  const flags = ['--scenarios', 'plant-row.yaml', project.write('ship.yaml', SHIP_PARSNIPS), '--trials', '2'];
  const { code, stderr } = await project.bench([
    'run',
    '--models',
    'liar',
    ...flags,
    '--seed',
    `${SEED}`,
    '--label',
    ' A first\nlabel ',
    '--out',
    'played',
  ]);
  expect(code, stderr).toBe(0);
});
afterAll(() => project[Symbol.dispose]());

describe('a run on a leaderboard', () => {
  beforeAll(() => {
    vi.stubEnv('XDG_CACHE_HOME', project.path('cache'));
    return () => void vi.unstubAllEnvs();
  });

  it('is played again once, and again when a byte of it changes', async () => {
    const run = copy('once');
    expect([await marksOf(run), said]).toEqual([['played-again'], [expect.stringContaining('Verifying')]]);
    expect([await marksOf(run), said]).toEqual([['played-again'], []]);
    const { size, atime, mtime } = statSync(project.path(run, LIAR));
    edit(run, LIAR, 'Parsnip Seeds', 'Parsnip Weeds');
    utimesSync(project.path(run, LIAR), atime, mtime);
    expect(statSync(project.path(run, LIAR)).size).toBe(size);
    await expect(build('site', [run])).rejects.toThrow('No run passes');
  });

  it.each<[string, (run: string) => void, RegExp]>([
    ['episodes.jsonl says verified', sayVerified, /episodes.jsonl:1: liar on plant-row, trial 1: outcome/],
    [
      'episodes.jsonl has a higher score',
      (run) => edit(run, 'episodes.jsonl', /"score":\d+/, '"score":99999'),
      /liar on ship, trial 1: score/,
    ],
    [
      'episodes.jsonl has a higher relative score',
      raiseRelativeScore,
      /liar on ship, trial 1: relativeScore/,
    ],
    [
      'its relative score is raised, and its traces are gone',
      (run) => {
        raiseRelativeScore(run);
        remove(run, 'traces');
      },
      /a better result than summary.json/,
    ],
    [
      'its score is raised, and its traces are gone',
      (run) => {
        edit(run, 'episodes.jsonl', /"score":\d+/, '"score":99999');
        remove(run, 'traces');
      },
      /a better result than summary.json/,
    ],
    ['a failure is dropped', (run) => edit(run, 'episodes.jsonl', /.*\n/, ''), /has a trace, and no line/],
    [
      'the traces are gone too',
      (run) => {
        sayVerified(run);
        remove(run, 'traces');
      },
      /a better result than summary.json/,
    ],
    [
      'its goal is eased, and the file of a bundled scenario is hidden',
      (run) => {
        edit(run, LIAR, /"success":"[^"]*"/, '"success":"money >= 0"');
        edit(run, 'run.json', /plant-row\.yaml/g, 'gone.yaml');
        scoreAgain(run);
      },
      /success: recorded "money >= 0"/,
    ],
    [
      "the oracle's score is lowered",
      (run) => {
        edit(run, 'traces/liar/ship.1.jsonl', '"oracle":380', '"oracle":101');
        scoreAgain(run);
      },
      /references.oracle: recorded 101/,
    ],
    [
      'it plans without end',
      (run) => edit(run, 'run.json', '"trials": 2', '"trials": 2000000000'),
      /more than can be/,
    ],
  ])('is left out by name if %s', async (_, forge, why) => {
    forge(copy('forged', '2099-01-01'));
    const { boards, leftOut } = await build('site', ['played', 'forged']);
    expect(leftOut).toEqual([{ name: 'forged', why: expect.stringMatching(why) }]);
    expect(boards.flatMap(({ rows }) => rows)).toMatchObject([{ verified: 0, trend: [{}] }]);
  });

  it.each<[string, string, (run: string) => void]>([
    ['self-reported', 'it has no traces', (run) => remove(run, 'traces')],
    ['self-reported', 'a trace is damaged', (run) => edit(run, LIAR, '"start"', '"sta')],
    ['played-again', 'it was killed before its summary', (run) => remove(run, 'summary.json')],
    ['recorded-states', 'its scenario is gone', (run) => edit(run, 'run.json', /ship\.yaml/g, 'gone.yaml')],
    [
      'recorded-states',
      'it names another solution',
      (run) => {
        edit(run, 'traces/liar/ship.1.jsonl', /"oracle":380,"solution":"\w+/, '"oracle":101,"solution":"own');
        scoreAgain(run);
      },
    ],
    [
      'carried',
      'bench upgrade made it',
      (run) => {
        edit(run, 'run.json', '{', '{"carriedFrom":{"release":"0.1.0","versions":{"world":1,"scorer":1}},');
        scoreAgain(run);
      },
    ],
  ])('is marked %s if %s', async (mark, _, change) => {
    change(copy('marked'));
    expect(await marksOf('marked')).toEqual([mark]);
    const { leftOut } = await build('site', ['played', 'marked'], { playedAgain: true });
    expect(leftOut.map(({ name }) => name)).toEqual(mark === 'played-again' ? [] : ['marked']);
  });

  it('is held to its summary and a sample of its traces if it is large, until it has been verified', async () => {
    const run = copy('large', '2020-02-02');
    expect(await marksOf(run, { mostPlayed: 3 })).toEqual(['self-reported']);
    expect(said.at(-1)).toContain('bench verify');
    expect(await marksOf(run)).toEqual(['played-again']);
    expect(await marksOf(run, { mostPlayed: 3 })).toEqual(['played-again']);
    sayVerified(run);
    await expect(marksOf(run, { mostPlayed: 3 })).rejects.toThrow('No run passes');
    edit(copy(run), 'episodes.jsonl', /.*\n/, '');
    await expect(marksOf(run, { mostPlayed: 2 })).rejects.toThrow('No run passes');
  });

  it.each<[string, (run: string) => void, RegExp]>([
    ['a pass', sayVerified, /gives liar on plant-row, trial \d a result that its trace does not/],
    ['a score', raiseRelativeScore, /gives liar on ship, trial 1 a result that its trace does not/],
  ])('is left out if it is large and has made up %s, though no summary says so', async (_, forge, why) => {
    forge(copy('large-forged'));
    remove('large-forged', 'summary.json');
    const { leftOut } = await build('site', ['played', 'large-forged'], { mostPlayed: 3 });
    expect(leftOut).toEqual([{ name: 'large-forged', why: expect.stringMatching(why) }]);
  });

  it('brings no edit into the history, and takes a night that has its edit out with it', async () => {
    const history = new History(project.path('nightly'));
    const run = copy('nightly/runs/2020-01-01');
    history.record('2020-01-01');
    sayVerified(run);
    history.record('2020-01-01');
    const { boards, leftOut } = await build('site', ['nightly']);
    expect([leftOut.length, boards[0].rows]).toMatchObject([1, [{ verified: 0, evidence: 'self-reported' }]]);
    const file = history.fileOf('2020-01-01');
    writeNight(file, '2020-01-01', { ...readNight(file), episodes: readRun(project.path(run)).episodes });
    expect((await build('site', ['nightly', 'played'])).leftOut).toHaveLength(2);
  });

  it.each<[Record<string, unknown>, RegExp]>([
    [{ seed: '7' }, /^Its seed is not the required one\.$/],
    [{ trials: '5' }, /2 trials, and the required number is 5/],
    [{ scenarios: ['plant-row'] }, /it also has ship\.$/],
    [{ scenarios: ['plant-row', 'buy-seeds'] }, /it lacks buy-seeds, and also has ship\.$/],
  ])('is left out if %j is required', async (given, why) => {
    await expect(build('site', ['played'], await readRequirements(new Flags(given)))).rejects.toThrow(
      'No run',
    );
    expect(said[0].split('played: ')[1]).toMatch(why);
  });

  it('gives nothing of a private seed away, and is not built over without that', async () => {
    const run = copy(`seed-${SEED}`, '2020-03-03');
    edit(run, 'run.json', '"workingFile": "ship', `"workingFile": "${SEED}/ship`);
    edit(copy(`other-${SEED}`), LIAR, /"seed":\d+/, '"seed":1');
    const runs = [run, `other-${SEED}`];
    const secrets = [
      SEED,
      trialSeed(SEED, 1),
      readRun(project.path(run)).id,
      JSON.parse(project.read(run, LIAR).split('\n')[1]).objective,
    ];
    const shown = (site: string) => {
      const all = JSON.stringify([filesOf(site), said]);
      return secrets.filter((secret) => all.includes(String(secret)));
    };
    await build('hidden', runs);
    expect(shown('hidden')).toEqual(secrets);

    const { boards, leftOut } = await build('hidden', runs, { seed: SEED, isSeedPrivate: true });
    expect(shown('hidden')).toEqual([]);
    expect(readdirSync(project.path('hidden/episodes'))).toEqual(['runs.js']);
    expect(leftOut.map(({ name }) => name)).toEqual(['other-PRIVATE']);
    expect(boards[0].rows).toMatchObject([
      { seed: null, evidence: 'played-again', command: expect.stringContaining('--seed PRIVATE') },
    ]);
    await expect(build('hidden', runs)).rejects.toThrow('keeps its seed private');
  });

  it('gives the same site on any private seed, if the results are the same', async () => {
    for (const seed of [SEED, 5]) {
      remove(copy('bare'), 'traces');
      if (seed !== SEED) edit('bare', 'run.json', `${SEED}`, `${seed}`);
      await build(`on-${seed}`, ['bare'], { isSeedPrivate: true });
    }
    expect(filesOf('on-5')).toEqual(filesOf(`on-${SEED}`));
    expect(said).toEqual([expect.stringContaining('under nine digits')]);
  });

  it('keeps its episodes when a later run takes its row, and a rebuild only copies them', async () => {
    const runs = [copy('earlier'), 'played'];
    const stamp = `${runPath(readRun(project.path('earlier')).id)}/built.json`;
    await build('kept', runs);
    const fresh = filesOf('kept');
    expect(JSON.parse(project.read('kept', stamp)).slots).toHaveLength(4);
    await build('kept', runs);
    expect(filesOf('kept')).toEqual(fresh);
    // The board has grown too large to show whole, and the links that were shared still open.
    await build('kept', runs, { mostEpisodes: 1 });
    expect(JSON.parse(project.read('kept', stamp)).slots).toHaveLength(4);
  });
});

it('bench verify takes a folder of runs, and names each that fails', async () => {
  for (const name of ['sent/a/good', 'sent/forged', 'sent/torn']) copy(name);
  sayVerified('sent/forged');
  project.write('sent/torn/run.json', '{');
  writeNight(project.path('sent/2020-01-01.night.json.gz'), '2020-01-01', readRun(project.path('played')));
  const flags = [
    '--seed',
    `${SEED}`,
    '--trials',
    '2',
    '--scenarios',
    'plant-row',
    'ship.yaml',
    '--played-again',
  ];
  const { code, stdout } = await project.bench(['verify', 'sent', ...flags]);
  expect(code).toBe(1);
  expect(stdout).toMatch(/good: verified, played again\.\n.*forged: FAILED\.\n {2}episodes.jsonl:1: /);
  expect(stdout).toMatch(/FAILED: 3 of 4 runs: .*night.json.gz, .*forged.*torn\./);
});

it('a label stays with its run, and bench report --write replaces it', async () => {
  expect(project.summary('played')).toMatchObject({ label: 'A first label' });
  const refused = new Flags({ label: 'x'.repeat(201) });
  readLabel(refused);
  expect(() => refused.problems.throwIfAny()).toThrow('at most 200 characters');

  const run = copy('labelled');
  const { stdout } = await project.bench(['report', run, '--write', '--label', LABEL]);
  expect(stdout).toContain(`Label: ${LABEL}`);
  const { boards } = await build('site', [run]);
  expect(boards[0].rows).toMatchObject([{ label: LABEL, evidence: 'played-again' }]);
  expect(project.read('site/leaderboard.csv')).toContain(`played-again,"${LABEL}"`);
  expect(project.read('site/leaderboard.md')).toMatch(/played again.*A model playing through a relay/s);
});

it('a label comes through a resume, an upgrade and a replay, and bench compare names it', async () => {
  const run = copy('cut-short');
  remove(run, LIAR);
  edit(run, 'episodes.jsonl', /.*\n/, '');
  const label = 'A first label';
  for (const [made, ...command] of [
    [run, 'run', '--resume', run],
    ['upgraded', 'upgrade', run, '--out', 'upgraded'],
    ['replayed', 'replay', run, '--out', 'replayed'],
  ]) {
    const { code, stdout, stderr } = await project.bench(command);
    expect([code, stdout], stderr).toEqual([0, expect.stringContaining(`Label: ${label}`)]);
    expect([JSON.parse(project.read(made, 'run.json')), project.summary(made)]).toMatchObject([
      { label },
      { label },
    ]);
  }
  edit('upgraded', 'run.json', label, 'Another');
  const { stdout } = await project.bench(['compare', run, 'upgraded']);
  expect(stdout).toMatch(/cut-short.*labelled "A first label".*upgraded.*labelled "Another"/s);
});

describeInBrowser('the site', (open) => {
  const urlOf = (site: string, page: string) => `${pathToFileURL(project.path(site)).href}/${page}`;

  it('opens a shared link while its run is kept, and then says that the run was replaced', async () => {
    const { id } = readRun(project.path(copy('linked')));
    await build('shared', ['linked', 'played']);
    await using tab = await open(
      urlOf('shared', episodeLink(id, { model: 'liar', scenario: 'plant-row', trial: 2 })),
    );
    const { page } = tab;
    await page.locator('.timeline').waitFor();
    expect(await page.locator('.run-label').textContent()).toBe('The label of liar: “A first label”');
    const alert = async () => {
      await page.reload();
      return page.getByRole('alert').textContent();
    };

    remove('shared', runPath(id), 'index.js');
    expect(await alert()).toMatch(/missing or damaged/);
    await build('shared', ['played']);
    expect(await alert()).toMatch(`It was replaced by the run of ${readRun(project.path('played')).date}.`);
    await page.getByRole('link', { name: /liar on plant-row/ }).click();
    await page.locator('.timeline').waitFor();
    await page.goBack();
    remove('linked', 'traces');
    await build('shared', ['linked']);
    expect(await alert()).toBe('The episodes of this run are no longer kept on this site. Its figures are.');
    await page.goto(urlOf('shared', 'viewer.html'));
    expect(await alert()).toBe('This site has results, but no episodes to watch.');
  });

  it('shows marks, labels, a standing fall, a run passed over, a namesake and a run left out', async () => {
    writeSlide(project.path('many'), LABEL);
    sayVerified(copy('many/forged'));
    await build('marks', ['many']);
    await using tab = await open(urlOf('marks', 'index.html'));
    const { page, problems } = tab;
    await page.locator('.moves').waitFor();
    expect(await page.locator('.ranking tbody').allTextContents()).toEqual([
      expect.stringMatching(`a \\(x/other at openrouter.ai\\).*54/54.*self-reported.*${LABEL}`),
      expect.stringMatching(
        /^2aself-reported▼ still down31%.*17\/54.*later run of 2026-03-07 is weaker evidence/,
      ),
    ]);
    expect(await page.locator('.moves li').nth(1).textContent()).toMatch(
      /03-06 a has not recovered.*93% to 31%/,
    );
    expect(await page.locator('.notice').textContent()).toMatch(/forged is left out.*episodes.jsonl:1/);

    await build('marks', ['played'], { isSeedPrivate: true });
    await page.reload();
    expect(await page.locator('.evidence').first().textContent()).toBe('played again');
    expect(await page.locator('.recipe pre').textContent()).toContain('--seed PRIVATE');
    expect(await page.locator('a[href^="viewer"]').count()).toBe(0);
    expect(problems).toEqual([]);
  });
});
