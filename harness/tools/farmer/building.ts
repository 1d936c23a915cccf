import { z } from 'zod';
import type { Action } from '../../contract/protocol/actions.js';
import type { BuildingType } from '../../contract/protocol/animals.js';
import { type Blueprint, CARPENTER } from '../../contract/protocol/carpentry.js';
import { type Point, samePoint } from '../../contract/protocol/geometry.js';
import type { GameState } from '../../contract/protocol/mirror.js';
import type { GamePort } from '../../contract/protocol/port.js';
import {
  defineTool,
  done,
  refused,
  TileArg,
  type Tool,
  type ToolResult,
} from '../../contract/session/tool.js';
import { matchName, unknownName } from '../../contract/text/nearest.js';
import { formatPoint } from '../../contract/text/tiles.js';
import { act, type Setback } from '../paths/act.js';
import { countOf } from './bag.js';
import { findSite } from './building-sites.js';
import { atCounter } from './shopping.js';
import { NO_EFFECT } from './stacks.js';

/** What to ask of Robin, and how to tell that she did it. */
interface Request {
  readonly action: Extract<Action, { type: 'construct' }>;
  /** The result's text, if the state shows it done. */
  verify(after: GameState): string | undefined;
  /** Another site, for when she will not take this one. */
  elsewhere?(): string;
}

export function titleOf({ blueprints }: GameState, type: BuildingType): string {
  return [...blueprints].find(([, blueprint]) => blueprint.type === type)?.[0] ?? type;
}

/** `today`, `tomorrow` or `in 3 days`. */
export function whenDue({ world }: GameState, due: number): string {
  const days = due - world.daysPlayed;
  return ['today', 'tomorrow'][days] ?? `in ${days} days`;
}

/** The backend's own sentence, where it gives one. */
export function whyNot(setback: Setback | undefined): string {
  return setback?.detail ?? `${setback?.why ?? NO_EFFECT}.`;
}

function costOf({ price, materials }: Blueprint): string {
  return [`${price}g`, ...Object.entries(materials).map(([item, count]) => `${count} ${item}`)].join(', ');
}

function forSale({ blueprints }: GameState): string[] {
  return [...blueprints].flatMap(([name, { price }]) => (price === undefined ? [] : name));
}

function notBuilt(state: GameState, asked: string): string {
  return `Robin builds no "${asked.slice(0, 60)}", only: ${forSale(state).join(', ')}.`;
}

function describe(state: GameState, name: string, blueprint: Blueprint): string {
  const { width, height, days, upgrades } = blueprint;
  const shape = upgrades ? `replaces a ${titleOf(state, upgrades)}` : `${width}x${height}`;
  return `${name}: ${costOf(blueprint)}; ${days === 0 ? 'at once' : `${days} days`}; ${shape}.`;
}

function describeSite(site: ReturnType<typeof findSite>): string {
  if (!site) return 'The Farm has no site for it that would leave every way open.';
  if (site.debris.length === 0) return `A free site has its top left on ${formatPoint(site)}.`;
  return `No site is free. The one at ${formatPoint(site)} needs these cleared: ${site.debris.map(formatPoint).join(' ')}.`;
}

function list(state: GameState, asked: string | undefined): ToolResult {
  const name = asked && matchName(asked, forSale(state));
  if (asked && !name) return refused(notBuilt(state, asked));
  const lines = [...state.blueprints]
    .filter(([title, { price }]) => (name ? title === name : price !== undefined))
    .map(([title, blueprint]) => {
      const site = name && !blueprint.upgrades ? ` ${describeSite(findSite(state, blueprint))}` : '';
      return describe(state, title, blueprint) + site;
    });
  return done(lines.join(' ') || 'Robin builds nothing.');
}

/** The corner that was asked for, or a free one, or a sentence that says why there is none. */
function chooseCorner(at: Point | undefined, search: () => ReturnType<typeof findSite>): Point | string {
  if (at) return at;
  const site = search();
  return site?.debris.length === 0 ? { x: site.x, y: site.y } : describeSite(site);
}

function ordering(state: GameState, asked: string, at: Point | undefined): Request | string {
  const name = matchName(asked, forSale(state));
  const blueprint = name && state.blueprints.get(name);
  if (!blueprint) return notBuilt(state, asked);
  const { type, price = 0, materials, upgrades } = blueprint;
  const { money } = state.farmer;
  const old = [...state.buildings.values()].find(
    (one) => one.type === upgrades && (!at || samePoint(one, at)),
  );
  if (upgrades && !old)
    return `a ${name} replaces a ${titleOf(state, upgrades)}, and ${at ? `none has its top left on ${formatPoint(at)}` : 'the Farm has none'}.`;
  const lacking = [
    ...(money < price ? [`${price - money}g`] : []),
    ...Object.entries(materials).flatMap(([item, count]) => {
      const short = count - countOf(state.farmer, item);
      return short > 0 ? `${short} ${item}` : [];
    }),
  ];
  if (lacking.length > 0) return `a ${name} takes ${costOf(blueprint)}. You lack ${lacking.join(', ')}.`;
  const search = (): ReturnType<typeof findSite> => findSite(state, blueprint);
  const corner = old ?? chooseCorner(at, search);
  if (typeof corner === 'string') return corner;
  return {
    action: { type: 'construct', job: 'build', name, x: corner.x, y: corner.y },
    elsewhere: () => describeSite(search()),
    verify(after) {
      const there = [...after.buildings.values()].find((one) => samePoint(one, corner));
      if (!there || (there.work?.becomes ?? there.type) !== type || after.farmer.money >= money)
        return undefined;
      const when = there.work ? `will be finished ${whenDue(after, there.work.due)}` : 'is finished';
      return `paid ${costOf(blueprint)}. The ${name} at ${formatPoint(corner)} ${when}.`;
    },
  };
}

function altering(
  state: GameState,
  job: 'move' | 'demolish',
  asked: string,
  at: Point | undefined,
): Request | string {
  const name = matchName(asked, state.buildings.keys());
  const building = name && state.buildings.get(name);
  const blueprint = building && state.blueprints.get(titleOf(state, building.type));
  if (!blueprint) return unknownName('building', asked, state.buildings.keys());
  if (job === 'demolish') {
    if ([...state.notable(name).values()].some(({ thing }) => thing?.items?.length))
      return `a chest in ${name} would be lost with all that it holds. Empty it first.`;
    return {
      action: { type: 'construct', job, name, x: building.x, y: building.y },
      verify: (after) => (after.buildings.has(name) ? undefined : `${name} is gone.`),
    };
  }
  if (at && samePoint(at, building)) return `${name} is there already.`;
  const search = (): ReturnType<typeof findSite> => findSite(state, blueprint, building);
  const corner = chooseCorner(at, search);
  if (typeof corner === 'string') return corner;
  return {
    action: { type: 'construct', job, name, ...corner },
    elsewhere: () => describeSite(search()),
    verify: (after) =>
      samePoint(after.buildings.get(name) ?? building, corner)
        ? `${name} now has its top left on ${formatPoint(corner)}.`
        : undefined,
  };
}

function askRobin(game: GamePort, { action, verify, elsewhere }: Request): Promise<ToolResult> {
  return atCounter(game, async () => {
    const { state, setback } = await act(game, action);
    const text = verify(state);
    if (text) return done(text);
    const advice = setback?.reason === 'obstacle' && elsewhere ? ` ${elsewhere()}` : '';
    return refused(`Robin did not ${action.job} it: ${whyNot(setback)}${advice}`);
  });
}

export const build: Tool = defineTool({
  name: 'build',
  description: `At Robin's in ${CARPENTER}: order a building or an upgrade, or move or demolish one. "at" is its top left on the Farm, by default a free site. "list" works anywhere: costs, and a site for a named building.`,
  args: z.object({
    work: z.enum(['list', 'order', 'move', 'demolish']),
    building: z.string().optional(),
    at: TileArg.optional(),
  }),
  async run({ work, building, at }, game) {
    const state = await game.read();
    if (work === 'list') return list(state, building);
    if (!building) return refused(`name the building to ${work}.`);
    const [busyWith, { work: job } = { work: undefined }] =
      [...state.buildings].find(([, one]) => one.work) ?? [];
    if (job)
      return refused(`Robin does one job at a time, and finishes ${busyWith} ${whenDue(state, job.due)}.`);
    const request = work === 'order' ? ordering(state, building, at) : altering(state, work, building, at);
    if (typeof request === 'string') return refused(request);
    if (state.farmer.location !== CARPENTER)
      return refused(`Robin takes orders at her counter in ${CARPENTER}.`);
    return askRobin(game, request);
  },
});
