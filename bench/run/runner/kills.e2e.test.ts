import { expect, test } from 'vitest';
import { sum } from '../../../harness/base/collections.js';
import {
  cutBody,
  errorReply,
  type Handler,
  hang,
  startEndpoint,
} from '../../../harness/model/testing/endpoint.js';
import { draw, drawInt } from '../../base/random.js';
import type { Episode } from '../../judge/score/episode.js';
import { isScored } from '../../judge/score/summary.js';
import { Project } from '../../testing/cli.js';
import {
  answeredQuestions,
  FEE,
  playOf,
  playUnevenly,
  questionOf,
  runArgs,
  totalOf,
  wholeTraces,
  writeSuite,
} from './testing/support.js';

/** A base URL that ends in an API's route chooses that API. */
const APIS = [
  { route: 'chat/completions', kills: 20, fields: 10 },
  { route: 'responses', kills: 4, fields: 4 },
  { route: 'messages', kills: 4, fields: 4 },
];

test.for(APIS)(
  'a run on $route killed at $kills seeded points loses nothing, doubles nothing and asks for no reply twice',
  {
    timeout: 300_000,
  },
  async ({ route, kills, fields }) => {
    using project = new Project();
    writeSuite(project, fields);
    let handle: Handler = playUnevenly;
    await using endpoint = await startEndpoint((request) => handle(request));
    const args = (out: string): string[] =>
      runArgs(`${endpoint.url}/${route}`, 'a,b,c,random', out, '--concurrency', '2');
    expect((await project.bench(args('unbroken'))).code).toBe(0);
    const unbroken = project.episodes('unbroken');
    expect(new Set(unbroken.map(({ ending }) => ending)).size).toBeGreaterThanOrEqual(3);
    const sentUnbroken = endpoint.requests.length;

    let answered = new Set<string>();
    let counted: Episode[] = [];
    let neverAnswered = 0;
    const repeats: string[] = [];
    for (let life = 0; life <= kills; life++) {
      const { child, finished } = project.start(life === 0 ? args('run') : ['run', '--resume', 'run']);
      let left = life < kills ? drawInt(1, 14, 4, 'request', life) : Number.POSITIVE_INFINITY;
      handle = (request) => {
        if (answered.has(questionOf(request))) repeats.push(questionOf(request));
        const reply = playUnevenly(request);
        if (--left !== 0) return reply;
        if (life % 2 === 0) {
          return (response) => {
            response.once('finish', () => child.kill('SIGKILL'));
            reply(response);
          };
        }
        neverAnswered++;
        child.kill('SIGKILL');
        return hang();
      };
      const { code, stderr } = await finished;
      expect(child.signalCode ?? code, stderr).toBe(life < kills ? 'SIGKILL' : 0);
      answered = answeredQuestions(project, 'run');
      const listed = project.episodes('run').filter(isScored);
      expect(listed).toEqual(expect.arrayContaining(counted));
      expect(new Set(listed.map(({ model, scenario }) => `${model} ${scenario}`)).size).toBe(listed.length);
      counted = listed;
    }

    expect(repeats).toEqual([]);
    expect(playOf(project.episodes('run'))).toEqual(playOf(unbroken));
    expect(totalOf(project, 'run', 'costUsd')).toBeCloseTo(sentUnbroken * FEE, 9);
    // Every request beyond the unbroken run's was in flight at a kill, and is counted as unpriced.
    // A baseline's replies are not kept, so one that was cut off is asked again, for nothing.
    const ofModels = (run: string, field: 'requests' | 'unpricedCalls'): number =>
      sum(project.summary(run).models, (row) => (row.model === 'random' ? 0 : row[field]));
    const unpriced = ofModels('run', 'unpricedCalls');
    expect(ofModels('run', 'requests') - ofModels('unbroken', 'requests')).toBe(unpriced);
    const extra = endpoint.requests.length - 2 * sentUnbroken;
    expect(extra).toBeGreaterThanOrEqual(neverAnswered);
    expect(unpriced).toBeGreaterThanOrEqual(extra);
    expect(unpriced).toBeLessThanOrEqual(kills * 3 * 2);
    expect(
      wholeTraces(project, 'run')
        .flat()
        .some((event) => event.type === 'reply' && event.reused),
    ).toBe(true);

    const report = await project.bench(['report', 'run', '--json']);
    expect(report.stdout).toBe(project.read('run', 'summary.json'));
  },
);

test.for(APIS)(
  'with 30% of requests to $route failing, a resumed run has the outcomes of a fault-free one',
  async ({ route }) => {
    using project = new Project();
    writeSuite(project, 8);
    project.write('bench.config.yaml', { defaults: { retries: 1, retryDelayMs: 1, timeoutSeconds: 1 } });
    const faults = [errorReply(429), errorReply(500), cutBody(), hang()];
    const struck: number[] = [];
    const asked = new Map<string, number>();
    let failureRate = 0;
    await using endpoint = await startEndpoint((request) => {
      const question = questionOf(request);
      const count = (asked.get(question) ?? 0) + 1;
      asked.set(question, count);
      if (draw(2, question, count) >= failureRate) return playUnevenly(request);
      const kind = drawInt(0, 3, 3, question, count);
      struck.push(kind);
      return faults[kind] ?? hang();
    });
    const args = (out: string): string[] =>
      runArgs(`${endpoint.url}/${route}`, 'a,b', out, '--concurrency', '8');
    await project.bench(args('calm'));
    const sentCalm = endpoint.requests.length;

    failureRate = 0.3;
    let { code } = await project.bench(args('run'));
    expect(code).toBe(3);
    const lost = project.episodes('run').filter((episode) => !isScored(episode));
    expect(new Set(lost.map(({ cause }) => cause))).toEqual(new Set(['provider']));
    for (let resumes = 0; code === 3 && resumes < 10; resumes++) {
      ({ code } = await project.bench(['run', '--resume', 'run']));
    }

    expect(code).toBe(0);
    expect(new Set(struck).size).toBe(faults.length);
    expect(struck.length / (endpoint.requests.length - sentCalm)).toBeGreaterThan(0.2);
    expect(playOf(project.episodes('run'))).toEqual(playOf(project.episodes('calm')));
    expect(totalOf(project, 'run', 'costUsd')).toBeCloseTo(totalOf(project, 'calm', 'costUsd'), 9);
    // A cut body or a hang may have been billed.
    expect(totalOf(project, 'run', 'unpricedCalls')).toBeGreaterThanOrEqual(
      struck.filter((kind) => kind >= 2).length,
    );
  },
);
