import type { Action } from '../../../harness/contract/protocol/actions.js';
import type { GameState } from '../../../harness/contract/protocol/mirror.js';
import { FARMER, type Player } from '../../../harness/contract/protocol/state.js';
import { type CompanionWalk, tilesWalked, walkShown } from '../trace/walk.js';

type Path = Extract<Action, { type: 'walk' }>['path'];

/** Records the companions' walks, as far as each read bears them out. One walk may go on through many calls. */
export class CrewWalks {
  /** By companion, where it was last read and what is left of its path. */
  readonly #underWay = new Map<string, { from: Player; path: Path }>();
  readonly #walks: CompanionWalk[] = [];

  begin({ player, action }: { player: string; action: Action }, state: GameState): void {
    const from = state.players.get(player);
    if (player !== FARMER && from && action.type === 'walk')
      this.#underWay.set(player, { from, path: action.path });
    else this.#underWay.delete(player);
  }

  follow(state: GameState): void {
    for (const [player, { from, path }] of this.#underWay) {
      const now = state.players.get(player);
      if (now === from) continue;
      const walk = now && walkShown(from, path, state, now);
      if (walk) this.#add({ player, ...walk });
      const rest = path.slice(walk?.steps.length ?? 0);
      if (now?.location !== from.location || rest.length === 0) this.#underWay.delete(player);
      else if (walk) this.#underWay.set(player, { from: now, path: rest });
    }
  }

  /** Hands over what has been walked since this was last asked. */
  take(): CompanionWalk[] | undefined {
    return this.#walks.length > 0 ? this.#walks.splice(0) : undefined;
  }

  /** A walk that goes on from where the companion's last one ended is joined to it. */
  #add(walk: CompanionWalk): void {
    const last = this.#walks.findLast(({ player }) => player === walk.player);
    const end = last?.location === walk.location ? tilesWalked(last).at(-1) : undefined;
    if (last && end?.x === walk.x && end.y === walk.y) last.steps += walk.steps;
    else this.#walks.push(walk);
  }
}
