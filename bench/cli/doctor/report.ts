import { realpathSync } from 'node:fs';
import { homedir, tmpdir } from 'node:os';
import { type BackendLabel, PROTOCOL_VERSION } from '../../../harness/contract/protocol/messages.js';
import { BACKEND_TITLES } from '../../analysis/report/closing.js';
import { plural } from '../../base/format.js';
import { PACKAGE_ROOT } from '../../base/paths.js';
import type { Comparison, Difference } from '../../world/conformance/conformance.js';
import type { Probe } from '../../world/conformance/probe.js';
import { PROBES } from '../../world/conformance/probes/all.js';
import { modSourceHash } from '../../world/game/mod-build.js';
import type { GameSettings } from '../../world/game/settings.js';
import { installedVersions } from '../../world/game/versions.js';
import { thisPackage } from './check.js';

const SHOWN_PER_PROBE = 8;
const SHOWN_IF_EXPECTED = 3;

/** What an owner of the game sends us. */
export interface Report {
  readonly formatVersion: 1;
  /** Every probe that was asked for was played, and differs only where that is expected. */
  readonly ok: boolean;
  readonly backend: BackendLabel;
  readonly versions: Readonly<Record<string, string | number | null>>;
  readonly gameSpeed: number;
  readonly probes: readonly Comparison[];
  /** The probes that were asked for but not played, because the command was interrupted. */
  readonly unplayed: readonly string[];
  /** The rules that no played probe tests, each with the probes that would. */
  readonly unprobed: Readonly<Record<string, string>>;
}

export function verdictOf({ differences, expected }: Comparison): 'agrees' | 'differs' | 'expected' {
  if (differences.length === 0) return 'agrees';
  return expected ? 'expected' : 'differs';
}

function unprobedBy(played: readonly Comparison[]): Record<string, string> {
  const untested = new Set(PROBES.flatMap(({ rules = [] }) => rules));
  for (const rule of played.flatMap(({ rules }) => rules)) untested.delete(rule);
  const namesFor = (rule: string): string[] =>
    PROBES.filter(({ rules }) => rules?.includes(rule)).map(({ name }) => name);
  return Object.fromEntries([...untested].map((rule) => [rule, `Not played: ${namesFor(rule).join(', ')}.`]));
}

export function conformanceReport(
  backend: BackendLabel,
  game: string,
  { speed }: GameSettings,
  asked: readonly Probe[],
  played: readonly Comparison[],
): Report {
  const probes = asked.flatMap(({ name }) => played.filter(({ probe }) => probe === name));
  const unplayed = asked
    .map(({ name }) => name)
    .filter((name) => !probes.some(({ probe }) => probe === name));
  return {
    formatVersion: 1,
    ok: unplayed.length === 0 && !probes.map(verdictOf).includes('differs'),
    backend,
    versions: {
      'stardew-bench': thisPackage().version,
      protocol: PROTOCOL_VERSION,
      mod: modSourceHash(),
      ...installedVersions(game),
      node: process.versions.node,
      system: `${process.platform} ${process.arch}`,
    },
    gameSpeed: speed,
    probes,
    unplayed,
    unprobed: unprobedBy(probes),
  };
}

/** An error from the game may quote a path, and a path may hold its owner's name. */
export function anonymous<T>(report: T, game: string): T {
  const folders = [
    [game, '<game>'],
    [realpathSync(tmpdir()), '<temp>'],
    [tmpdir(), '<temp>'],
    [PACKAGE_ROOT, '<stardew-bench>'],
    [homedir(), '<home>'],
  ] as const;
  const longestFirst = folders.filter(([path]) => path.length > 1).sort(([a], [b]) => b.length - a.length);
  return JSON.parse(JSON.stringify(report), (_key, value: unknown) =>
    typeof value === 'string'
      ? longestFirst.reduce((text, [path, name]) => text.replaceAll(path, name), value)
      : value,
  );
}

function describeDifference({ step, what, after, allowed, sim, other }: Difference, label: string): string {
  const show = (value: unknown): string => (typeof value === 'string' ? value : JSON.stringify(value));
  const context = `${after ? ` after ${after}` : ''}${allowed ? ` (the rule allows ${allowed})` : ''}`;
  return `  step ${step}, ${what}${context}: sim ${show(sim)}; ${label} ${show(other)}`;
}

function describeProbe({ probe, rules, expected, differences }: Comparison, label: string): string {
  const shown = expected ? SHOWN_IF_EXPECTED : SHOWN_PER_PROBE;
  const more = differences.length - shown;
  return [
    `${probe} differs${rules.length > 0 ? ` (rules: ${rules.join(', ')})` : ''}`,
    ...(expected ? [`  This is expected. ${expected}`] : []),
    ...differences.slice(0, shown).map((one) => describeDifference(one, label)),
    ...(more > 0 ? [`  and ${more} more, which --json lists`] : []),
  ].join('\n');
}

export function describeReport({ backend, versions, gameSpeed, probes, unplayed, unprobed }: Report): string {
  const those = (verdict: string): Comparison[] => probes.filter((one) => verdictOf(one) === verdict);
  const [agreed, expected] = [those('agrees'), those('expected')];
  const untested = Object.keys(unprobed).length;
  const stated = Object.entries(versions).map(([name, version]) => `${name} ${version ?? 'unknown'}`);
  const asExpected =
    expected.length > 0 ? ` Differences are expected in ${expected.length} of the rest.` : '';
  return [
    `Conformance of the simulator to: ${BACKEND_TITLES[backend]}\n${stated.join(', ')}, speed ${gameSpeed}`,
    ...[those('differs'), expected].map((some) => some.map((one) => describeProbe(one, backend)).join('\n')),
    agreed.length > 0 ? `Agree: ${agreed.map(({ probe }) => probe).join(', ')}.` : '',
    unplayed.length > 0 ? `Stopped early. To play the rest: --probes "${unplayed.join(',')}"` : '',
    untested > 0 ? `The probes that were played leave ${plural(untested, 'rule')} untested.` : '',
    `${agreed.length} of ${plural(probes.length, 'probe')} agree.${asExpected}`,
  ]
    .filter(Boolean)
    .join('\n\n');
}
