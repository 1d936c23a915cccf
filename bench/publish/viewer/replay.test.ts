import { expect, test } from 'vitest';
import { type Move, play } from '../../../harness/agent/director/testing/support.js';
import { replayOf } from './replay.js';

async function replay(changes: object, moves: Move[]) {
  const { events } = await play(changes, moves);
  return replayOf({ events, isTorn: false }, () => '');
}

test('an episode that met a limit says which', async () => {
  const limits = { decisions: 2, days: 1 };
  expect((await replay({ limits }, [['wait', { minutes: 10 }]])).ranOut).toEqual({ of: 'calls', limit: 2 });
  expect((await replay({ limits }, [['sleep']])).ranOut).toEqual({ of: 'days', limit: 1 });
  expect((await replay({ limits }, [['stop', { status: 'give_up' }]])).ranOut).toBeUndefined();
});

test("a mine floor is one line and nobody's work, and its monsters are not slain by leaving", async () => {
  const setup = { date: { season: 'spring', day: 6 }, location: 'Mine', tile: [22, 10] };
  const { steps } = await replay({ setup, kits: ['mining'], limits: { decisions: 2 } }, [
    ['descend'],
    ['travel', { location: 'Mine' }],
  ]);
  const [entering, leaving] = steps.slice(1).map(({ call }) => ({
    worked: call?.worked,
    lines: call?.changes.flatMap(({ lines }) => lines).filter((line) => /[Ss]tone|is gone/.test(line)),
  }));
  expect(entering).toEqual({
    worked: {},
    lines: [
      expect.stringMatching(/^Floor 1 of the mines was entered\. It has \d\d stones and [1-9] monsters?$/),
    ],
  });
  expect(steps[2].patch.figures?.['players farmer']?.location).toBe('Mine');
  expect(leaving).toEqual({ worked: {}, lines: [] });
});
