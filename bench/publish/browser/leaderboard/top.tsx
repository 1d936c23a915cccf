import type { JSX } from 'preact';
import { plural } from '../../../base/format.js';
import type { Board } from '../../leaderboard/data.js';
import { CARROT, TROPHY } from './art.js';
import { Jump, type Section } from './parts.js';
import { Scene } from './scene.js';
import { BestValue, Leader } from './tiles.js';

export const PLACES: Record<Board['backend'], { readonly title: string; readonly caveat: string }> = {
  game: { title: 'Stardew Valley', caveat: 'These episodes were played in the game itself.' },
  sim: { title: 'Simulator', caveat: 'These episodes were played in a simulator, not in the game.' },
  'test-host': {
    title: 'Test host',
    caveat: 'These episodes were played in a stand-in that tests the mod, not in the game.',
  },
};

export function Top({ sections }: { sections: readonly Section[] }): JSX.Element | null {
  const [first, second] = sections;
  if (!first) return null;
  const boards = sections.map(({ board }) => board);
  const count = (isBaseline: boolean): number =>
    new Set(
      boards.flatMap(({ rows }) =>
        rows.filter(({ baseline }) => baseline === isBaseline).map(({ model }) => model),
      ),
    ).size;
  const scenarios = new Set(boards.flatMap((board) => board.scenarios.map(({ id }) => id)));
  const latest = boards
    .map(({ date }) => date)
    .sort()
    .at(-1);
  const { title, caveat } = PLACES[first.board.backend];
  return (
    <>
      <div class="intro">
        <Scene />
        <h1>
          <small>{title} leaderboard</small> Can an AI agent run a farm?
        </h1>
        <p>
          stardew-bench sets agents to play Stardew Valley, from planting one row to trading through whole
          seasons. It scores them from the state of the game, never from what they say they did.
        </p>
        <p class="row">
          <Jump to="method" style="primary">
            How it is scored
          </Jump>
          <span class="facts">
            {plural(count(false), 'model')}, {plural(count(true), 'baseline')} and{' '}
            {plural(scenarios.size, 'scenario')}, <span class="whole">as of {latest}.</span>
            <br />
            <b>{caveat}</b>
          </span>
        </p>
      </div>
      <div class="tiles">
        <Leader section={first} icon={TROPHY} />
        <BestValue sections={sections} />
        {second && <Leader section={second} icon={CARROT} />}
      </div>
    </>
  );
}
