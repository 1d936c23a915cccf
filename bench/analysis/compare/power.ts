import { sum } from '../../../harness/base/collections.js';
import { draw } from '../../base/random.js';
import { gateTest, type Pair } from '../../base/stats/gate.js';
import type { Tally } from '../../base/stats/passes.js';
import type { Detectable } from './record.js';

const SEED = 1;
const SIMULATIONS = 200;
const POWER = 0.8;
const HALVINGS = 6;
/** The exact test's time grows with the square of a run's size. Simulating fewer trials errs on the safe side. */
const EPISODES_SIMULATED = 600;
const TRIALS_ALWAYS_SIMULATED = 10;

type Rates = (rate: number, scenario: number, simulation: number) => readonly [base: number, next: number];

/** What `gateTest` would catch in runs of this size, if the base's rates are the true ones. */
export function detectable(pairs: readonly Pair[], models: number): Detectable {
  const most = Math.max(TRIALS_ALWAYS_SIMULATED, Math.floor(EPISODES_SIMULATED / pairs.length));
  const rateOf = ({ baseline }: Pair): number => baseline.passes / baseline.trials;
  // Every size of drop meets the same draws, so a larger drop never passes more.
  const play = (rate: number, { trials: played }: Tally, ...key: number[]): Tally => {
    const trials = Math.min(played, most);
    let passes = 0;
    for (let trial = 0; trial < trials; trial++) if (draw(SEED, ...key, trial) < rate) passes++;
    return { passes, trials };
  };
  const caught = (rates: Rates): number => {
    let alarms = 0;
    for (let simulation = 0; simulation < SIMULATIONS; simulation++) {
      const simulated = pairs.map((pair, scenario) => {
        const [base, next] = rates(rateOf(pair), scenario, simulation);
        return {
          baseline: play(base, pair.baseline, simulation, scenario, 0),
          candidate: play(next, pair.candidate, simulation, scenario, 1),
        };
      });
      if (gateTest(simulated, models).regressed) alarms++;
    }
    return alarms / SIMULATIONS;
  };
  const isCaught = (share: number): boolean => caught((rate) => [rate, rate * (1 - share)]) >= POWER;
  const smallestDrop = (): number => {
    let [missed, share] = [0, 1];
    for (let step = 0; step < HALVINGS; step++) {
      const middle = (missed + share) / 2;
      if (isCaught(middle)) share = middle;
      else missed = middle;
    }
    return (share * sum(pairs, rateOf)) / pairs.length;
  };
  return {
    drop: isCaught(1) ? smallestDrop() : null,
    power: POWER,
    oneBreak: caught((rate, scenario, simulation) =>
      scenario === simulation % pairs.length ? [1, 0] : [rate, rate],
    ),
    simulations: SIMULATIONS,
    trials: Math.min(
      most,
      Math.max(...pairs.flatMap((pair) => [pair.baseline.trials, pair.candidate.trials])),
    ),
  };
}
