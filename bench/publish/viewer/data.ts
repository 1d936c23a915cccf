// What the viewer's data files hold. They are written with the page that reads them, and never read back.

import type { Area } from '../../../harness/contract/predicate/predicate.js';
import type { Point } from '../../../harness/contract/protocol/geometry.js';
import type { BackendLabel } from '../../../harness/contract/protocol/messages.js';
import type { Player, Tile, World } from '../../../harness/contract/protocol/state.js';
import type { ToolResult } from '../../../harness/contract/session/tool.js';
import type { Building } from '../../../harness/observe/picture/buildings.js';
import type { CallClass } from '../../judge/score/classes.js';
import type { Episode } from '../../judge/score/episode.js';
import type { CallEvent, Change, ReplyEvent } from '../../judge/trace/events.js';
import type { Slot } from '../../run/folder/folder.js';

/** The path of a data file that many episodes share. */
export type Shared = string;

export interface Place extends Point {
  readonly location: string;
}

export interface Figure extends Place {
  readonly kind: 'farmer' | 'companion' | 'villager' | 'monster' | 'animal';
  /** An animal's or a monster's own art. The rest are drawn by their kind. */
  readonly look?: string;
  readonly name: string;
}

export type { Building };

/** The tiles of an unbroken walk, as x, y, x, y. */
export interface Route {
  /** A key of `Patch.figures`. */
  readonly figure: string;
  readonly location: string;
  readonly tiles: readonly number[];
}

/** What a step changes of the picture. Null removes. */
export interface Patch {
  world?: World;
  vitals?: Pick<Player, 'money' | 'stamina' | 'health' | 'can'> & { readonly bag: string };
  /** Each a `GameMap`. */
  maps?: Record<string, Shared>;
  tiles?: Record<string, Record<string, Tile | null>>;
  figures?: Record<string, Figure | null>;
  /** The Farm's. */
  buildings?: Record<string, Building | null>;
}

export interface Exchange {
  readonly role: string;
  /** A string, and a list of tools. Absent if the trace has no prompt for the role. */
  readonly system?: Shared;
  readonly tools?: Shared;
  readonly user: string;
  /** Absent if the run stopped while it waited. */
  reply?: Omit<ReplyEvent, 'type' | 'role'> & {
    /** The reply's thinking and text, which are hard to read inside its JSON. */
    readonly prose?: string;
  };
}

export interface Clause {
  readonly text: string;
  /** A condition holds or not, and a score has a value. */
  readonly holds?: boolean;
  readonly score?: number;
  /** A milestone stays reached: the call that reached it, or 0 if it held at the start. */
  readonly reachedAt?: number;
  /** What it reads: `plantedCrops = 3`. */
  readonly values: readonly string[];
}

export interface Condition {
  readonly kind: 'success' | 'score' | 'fail' | 'milestones' | 'objective';
  /** A director's objective, in its words. */
  readonly says?: string;
  readonly clauses: readonly Clause[];
}

/** The first is the start. Each other is a call and what led to it, but the last may have led to none. */
export interface Step {
  readonly exchanges: Exchange[];
  readonly notes: string[];
  /** The lines of the actor's own notes, if this call changed them. */
  notebook?: readonly string[];
  /** What the player was last shown before this step's call: a PNG as a data URL, or '' if it is lost. */
  picture?: Shared;
  call?: {
    readonly decision: CallEvent['decision'];
    readonly result: ToolResult;
    readonly changes: readonly { readonly by: Change['by']; readonly lines: readonly string[] }[];
    readonly walks: readonly Route[];
    /** By map, the keys of the tiles that were worked on. */
    readonly worked: Record<string, readonly string[]>;
  };
  class?: CallClass;
  patch: Patch;
  /** Absent while they read as at the step before. */
  conditions?: readonly Condition[];
}

/** What the viewer knows of how an episode stands, beyond its line in episodes.jsonl. */
export interface Standing {
  /** It has not ended, and its run is still going. */
  readonly running?: true;
  /** Which limit ended it, and what that limit was. */
  readonly ranOut?: { readonly of: 'calls' | 'days'; readonly limit: number };
}

export interface Replay extends Standing {
  readonly episode: Episode;
  readonly rollouts: number;
  readonly torn: boolean;
  /** Absent if the world never loaded. */
  readonly start?: {
    readonly objective: string;
    /** Equal for episodes that began in the same state. */
    readonly world: string;
    readonly areas: readonly Area[];
    /** By map: its part of a `PackedState`. */
    readonly tiles: Record<string, Shared>;
  };
  readonly steps: readonly Step[];
}

export type Comparison = { readonly replay: Replay; readonly playedNow: boolean } | { readonly why: string };

type Figures = Standing &
  Pick<Episode, 'outcome' | 'score' | 'ending' | 'cause' | 'calls' | 'wastedCalls' | 'costUsd'>;

/** `file` holds a `Replay` and `oracle` a `Comparison`, both in the run's part of the site. */
export type Row = Slot &
  (({ readonly file: string; readonly oracle: string } & Figures) | { readonly problem: string });

export interface RunIndex {
  readonly backend: BackendLabel;
  readonly createdAt: string;
  readonly seed: number;
  /** For each model that the run's label speaks of. */
  readonly labels: readonly { readonly model: string; readonly label: string }[];
  readonly rows: readonly Row[];
}
