import { describe, expect, it } from 'vitest';
import { packagePath } from '../../../bench/base/paths.js';
import { BASELINES } from '../../../bench/run/baselines/baselines.js';
import { scriptedDirector } from '../../../bench/run/baselines/director.js';
import { loadScenario } from '../../../bench/tasks/scenario/load.js';
import { resolveTrial } from '../../../bench/tasks/scenario/trial.js';
import { PLANT_ROW, Project, ROW } from '../../../bench/testing/cli.js';
import { call, playScripts } from '../../../bench/testing/scripted.js';
import { errorReply, type Received, rawReply, startEndpoint } from '../../model/testing/endpoint.js';
import { notesIn } from './testing/support.js';

const offers = ({ body }: Received, tool: string): boolean =>
  !!body.tools?.some((one) => one.function.name === tool);

async function trialOf(...path: string[]) {
  return resolveTrial(await loadScenario(packagePath('scenarios', ...path), 'sim'), 1, 1);
}

function requestOf({ body }: Received) {
  return { system: body.messages[0].content, user: body.messages[1].content, tools: [] };
}

describe('long play through the command line', () => {
  it('is trapped by the stuck mailbox with the release off, and gets free with it on', async () => {
    using project = new Project();
    const trial = await trialOf('recovery', 'stuck-mailbox.yaml');
    await using endpoint = await startEndpoint(async (request) =>
      offers(request, 'water')
        ? rawReply((await BASELINES.oracle(trial)(requestOf(request))).body)
        : call('check_mail'),
    );
    project.write('bench.config.yaml', {
      harness: { selfRelease: false },
      models: { freed: { harness: { selfRelease: true } } },
    });
    const flags = [
      '--scenarios',
      'stuck-mailbox',
      '--trials',
      '1',
      '--base-url',
      endpoint.url,
      '--out',
      'run',
    ];
    await project.bench(['run', '--models', 'trapped,freed', ...flags]);
    const [trapped, freed] = project.summary('run').models;
    expect(trapped).toMatchObject({ verified: 0, calls: 12, wastedRatio: 1 });
    expect(freed).toMatchObject({ verified: 1, calls: 4, wastedCalls: 3 });
    expect(JSON.parse(project.read('run', 'run.json')).settings.harness).toEqual({
      trapped: { watchdog: true, narrowing: true, selfRelease: false },
      freed: { watchdog: true, narrowing: true, selfRelease: true },
    });
  });

  it('warns and replans a model that only waits, and one that paces', async () => {
    using project = new Project();
    const paces = Array.from({ length: 24 }, (_, step) => call('navigate', { x: 60 + (step % 3), y: 18 }));
    const scenario = { ...PLANT_ROW, limits: { decisions: 40 } };
    const { by } = await playScripts(project, scenario, { waits: [call('wait', { minutes: 10 })], paces });
    expect([by.waits.ending, by.paces.ending]).toEqual(['stalled', 'stalled']);
    for (const trace of project.traces('run')) {
      expect(notesIn(trace)).toEqual([
        { kind: 'watchdog', action: 'warn', calls: 6 },
        { kind: 'watchdog', action: 'replan', calls: 12 },
        { kind: 'watchdog', action: 'replan', calls: 18 },
      ]);
      const views = trace.flatMap((event) => (event.type === 'request' ? [event.user] : []));
      expect(views.findIndex((view) => view.includes('Stall warning'))).toBe(6);
      expect(views.findIndex((view) => view.includes('Your plan has failed'))).toBe(12);
    }
  });

  it('plays eleven days with two models, and pays for nothing twice after stopping at its cap', async () => {
    using project = new Project();
    const trial = await trialOf('calendar', 'eleven-days.yaml');
    const scripts = { actor: BASELINES.oracle(trial), planner: scriptedDirector(trial) };
    await using endpoint = await startEndpoint(async (request) => {
      const planning = request.body.model === 'planner';
      if (planning !== offers(request, 'set_objective')) return errorReply(400);
      const { body } = await scripts[planning ? 'planner' : 'actor'](requestOf(request));
      const usage = { prompt_tokens: 100, completion_tokens: 10, cost: planning ? 0.1 : 0.01 };
      return rawReply({ ...JSON.parse(body), usage });
    });
    const flags = ['--scenarios', 'eleven-days', '--trials', '1', '--base-url', endpoint.url, '--out', 'run'];
    const capped = await project.bench([
      'run',
      '--models',
      'actor,oracle',
      '--director',
      'planner',
      '--max-cost',
      '0.4',
      ...flags,
    ]);
    expect(capped.code).toBe(3);
    const { code, stdout } = await project.bench(['run', '--resume', 'run', '--max-cost', '5']);
    expect(code).toBe(0);

    const [episode, oracle] = project.episodes('run');
    expect(episode).toMatchObject({ ending: 'verified', days: 11, directed: true, calls: oracle.calls });
    expect(oracle).toMatchObject({ ending: 'verified', directed: true, costUsd: 0 });
    expect(episode.roles).toMatchObject({
      actor: { requests: episode.calls },
      director: { requests: 7, costUsd: 0.7 },
    });
    expect(endpoint.requests).toHaveLength(episode.calls + 7);
    expect(episode.costByDayUsd).toHaveLength(11);
    expect(episode.costByDayUsd.reduce((total: number, cost) => total + (cost ?? 0), 0)).toBeCloseTo(
      0.7 + episode.calls / 100,
    );
    expect(project.summary('run').models[0].directed?.roles[1].costPerGameDayUsd).toBeCloseTo(0.7 / 11);
    expect(stdout).toMatch(/actor, director +11 +7 /);
  });

  it("directs with the actor's own model, only where a scenario asks, and not when off", async () => {
    using project = new Project();
    await using endpoint = await startEndpoint((request) =>
      offers(request, 'set_objective')
        ? call('set_objective', { objective: 'Plant.', success: 'plantedCrops > 0' })
        : call('plant', { item: 'Parsnip Seeds', tiles: ROW }),
    );
    const files = [
      project.write('a.yaml', { ...PLANT_ROW, director: true }),
      project.write('b.yaml', PLANT_ROW),
    ];
    const run = (...more: string[]) =>
      project.bench([
        'run',
        '--scenarios',
        ...files,
        '--trials',
        '1',
        '--models',
        'm',
        '--base-url',
        endpoint.url,
        ...more,
      ]);
    const [, , withIt, without] = await Promise.all([
      run('--out', 'auto'),
      run('--out', 'off', '--director', 'off'),
      run('--dry-run', '--json'),
      run('--dry-run', '--json', '--director', 'off'),
    ]);
    expect(project.episodes('auto').map(({ requests }) => requests)).toEqual([2, 1]);
    expect(project.episodes('off').map(({ requests }) => requests)).toEqual([1, 1]);
    expect([withIt, without].map(({ stdout }) => JSON.parse(stdout).models[0].calls)).toEqual([7, 6]);
  });

  it("asks for the director's key before anything is played", async () => {
    using project = new Project();
    project.write('bench.config.yaml', {
      endpoints: { local: { baseUrl: 'http://127.0.0.1:9/v1', apiKeyEnv: 'PLANNER_TEST_KEY' } },
      models: { planner: { endpoint: 'local' } },
    });
    const { code, stderr } = await project.bench([
      'run',
      '--models',
      'oracle',
      '--director',
      'planner',
      '--scenarios',
      'plant-row',
    ]);
    expect([code, stderr]).toEqual([2, expect.stringContaining('PLANNER_TEST_KEY')]);
  });
});
