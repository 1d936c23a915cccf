import { digest } from '../../base/digest.js';
import { InputError, Problems } from '../../base/problems.js';
import { isFile } from '../../base/storage.js';
import { readTrace } from '../../judge/trace/file.js';
import { readPicture } from '../../judge/trace/pictures.js';
import { playOracle } from '../../run/episode/in-memory.js';
import type { RunFolder, Slot } from '../../run/folder/folder.js';
import { labelOf } from '../../run/folder/manifest.js';
import { scenariosOf } from '../../run/runner/prepare.js';
import { resolveTrial, type Scenario } from '../../tasks/scenario/trial.js';
import { dataScript } from '../site/shell.js';
import type { Comparison, Replay, Row, RunIndex, Shared } from './data.js';
import type { Share } from './patch.js';
import { replayOf } from './replay.js';

export const ORACLE = 'oracle';

/** A site may be published, so this leaves out the path that an `InputError` begins with. */
function problemOf(error: unknown): string {
  const [problem] = error instanceof InputError ? error.problems : [];
  if (problem) return `${problem.line ? `Line ${problem.line} of the trace: ` : ''}${problem.message}`;
  if (error instanceof Error && 'code' in error) return `The trace cannot be read: ${error.code}.`;
  return `The trace is damaged. ${error instanceof Error ? error.message : error}`;
}

/** Makes the viewer's data from a run's folder, which it only reads. */
export class RunData {
  readonly #shared = new Set<string>();
  #scenarios: Promise<Scenario[]> | undefined;

  /** `keep` is given each shared file once, with its path in the site. */
  constructor(
    private readonly folder: RunFolder,
    private readonly keep: (path: string, text: () => string) => void,
  ) {}

  index(rows: readonly Row[]): RunIndex {
    const { manifest } = this.folder;
    const { backend, createdAt, seed, settings } = manifest;
    const labels = settings.models.flatMap(({ name: model }) => {
      const label = labelOf(manifest, model);
      return label ? [{ model, label }] : [];
    });
    return { backend, createdAt, seed, labels, rows };
  }

  /** Undefined if the episode is unplayed. A trace that cannot be shown has a row that says why. */
  episode(slot: Slot, isBeingPlayed = false): { row: Row; replay?: Replay } | undefined {
    const { model, scenario, trial } = slot;
    const path = this.folder.tracePath(slot);
    if (!isFile(path)) return undefined;
    try {
      const trace = readTrace(path);
      if (trace.events.length === 0) return undefined;
      const read = replayOf(trace, this.#share, (hash) => this.#sharePicture(path, hash));
      // A line that is still being written is not torn.
      const replay: Replay =
        isBeingPlayed && trace.events.at(-1)?.type !== 'end' ? { ...read, running: true, torn: false } : read;
      const { backend, outcome, score, ending, cause, calls, wastedCalls, costUsd } = replay.episode;
      if (this.folder.tracePath(replay.episode) !== path || backend !== this.folder.manifest.backend) {
        throw new InputError('This trace is of another episode or backend.');
      }
      const file = `${digest(JSON.stringify([model, scenario, trial]))}.js`;
      const oracle = `oracle-${digest(JSON.stringify([scenario, trial]))}.js`;
      return {
        row: {
          model,
          scenario,
          trial,
          outcome,
          score,
          ending,
          cause,
          calls,
          wastedCalls,
          costUsd,
          running: replay.running,
          ranOut: replay.ranOut,
          file,
          oracle,
        },
        replay,
      };
    } catch (error) {
      return { row: { model, scenario, trial, problem: problemOf(error) } };
    }
  }

  /** The oracle in the same world: the run's own episode, which may be `built` already, else one played now. */
  async oracle({ scenario, trial }: Slot, built?: Replay): Promise<Comparison> {
    const stored = built ?? this.episode({ model: ORACLE, scenario, trial })?.replay;
    if (stored && stored.episode.outcome !== 'unscored') return { replay: stored, playedNow: false };
    const lack = 'The run has no finished oracle episode on this seed';
    const { backend, seed } = this.folder.manifest;
    if (backend !== 'sim') {
      return {
        why: `${lack}, and the simulator's is never set beside another backend's. Add oracle to --models.`,
      };
    }
    // A scenario with a problem is left out, which is all that matters here.
    this.#scenarios ??= scenariosOf(this.folder, new Problems());
    const same = (await this.#scenarios).find(({ id }) => id === scenario);
    if (!same) return { why: `${lack}, and the scenario or its save has changed or gone since.` };
    if (!same.spec.solution) return { why: 'The scenario has no solution for the oracle to play.' };
    const { events } = await playOracle(resolveTrial(same, seed, trial));
    return { replay: replayOf({ events, isTorn: false }, this.#share), playedNow: true };
  }

  readonly #share: Share = (value) => this.#once(digest(JSON.stringify(value)), () => value);

  /** It is read only when its file is asked for, since a run's pictures may not fit in memory together. */
  #sharePicture(trace: string, hash: string): Shared {
    return this.#once(`picture-${hash}`, () => {
      const png = readPicture(trace, hash);
      return png ? `data:image/png;base64,${png.toString('base64')}` : '';
    });
  }

  #once(name: string, value: () => unknown): Shared {
    const path = `episodes/shared/${name}.js`;
    if (!this.#shared.has(path)) this.keep(path, () => dataScript(value()));
    this.#shared.add(path);
    return path;
  }
}
