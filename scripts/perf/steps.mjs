// The API in process, beside release 0.1.0's: no endpoint, and nothing stored.
import { atLeast, figure, fromRoot, inScratch, measure, ROOT, rounded } from './measure.mjs';
import { firstRelease } from './release.mjs';
import { DECISIONS, NIGHTS } from './workload.mjs';

const EPISODES = 1000;
const LATE_EPISODES = 200;
const RATE = ' calls a CPU second';

export function steps() {
  return inScratch(async (dir) => {
    const loop = async (root, name, episodes = EPISODES) => {
      const args = [fromRoot('scripts/perf/step-loop.mjs'), root, name, `${episodes}`];
      return JSON.parse((await measure(dir, args)).stdout);
    };
    const rate = async (root, name) => (EPISODES * DECISIONS) / (await loop(root, name));
    const release = firstRelease();
    const old = release && (await rate(release, 'runAgent'));
    const against = (what, value, times) => ({
      ...atLeast(what, value, RATE, old && old * times, old && `${(value / old).toFixed(1)}x`),
      target: `${times}x 0.1.0's \`runAgent\``,
    });
    const viewed = against('`runAgent`, with the view', await rate(ROOT, 'runAgent'), 5);
    const blind = against('`createEnv({ view: false })`', await rate(ROOT, 'createEnv'), 10);
    const seconds = await loop(ROOT, 'snapshot');
    const overNew = async (what, name, calls) => {
      const { late, fresh } = await loop(ROOT, name, LATE_EPISODES);
      const each = (total) => `${rounded((total / LATE_EPISODES / calls) * 1000)} ms`;
      const title = `${what} on a late-game farm, over one on a new farm`;
      return figure(title, late / fresh, 'x', 2, `${each(late)} against ${each(fresh)}`);
    };
    return [
      { ...viewed, old: old && `${rounded(old)}${RATE}` },
      blind,
      figure(
        'A snapshot and restore of a new farm',
        (seconds.snapshots / seconds.steps) * DECISIONS,
        ' steps',
        DECISIONS,
        `${rounded((seconds.snapshots / EPISODES) * 1000)} ms`,
      ),
      await overNew('A step', 'late', DECISIONS),
      { ...(await overNew('A night', 'nights', NIGHTS)), target: 'None', met: undefined },
    ];
  });
}
