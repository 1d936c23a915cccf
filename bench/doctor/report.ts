import { realpathSync } from 'node:fs';
import { homedir, tmpdir } from 'node:os';
import { type BackendLabel, PROTOCOL_VERSION } from '../../harness/protocol/messages.js';
import { modSourceHash } from '../game/mod-build.js';
import type { GameSettings } from '../game/settings.js';
import { installedVersions } from '../game/versions.js';
import { PACKAGE_ROOT } from '../paths.js';
import { BACKEND_TITLES } from '../report/closing.js';
import { plural } from '../report/format.js';
import { thisPackage } from './check.js';
import type { Comparison, Difference } from './conformance.js';
import { UNPROBED } from './probes.js';

const SHOWN_PER_PROBE = 8;

/** What an owner of the game sends us. */
export interface Report {
  readonly formatVersion: 1;
  readonly ok: boolean;
  readonly backend: BackendLabel;
  readonly versions: Readonly<Record<string, string | number | null>>;
  readonly gameSpeed: number;
  readonly probes: readonly Comparison[];
  readonly unprobed: Readonly<Record<string, string>>;
}

export function conformanceReport(
  backend: BackendLabel,
  game: string,
  { speed }: GameSettings,
  probes: readonly Comparison[],
): Report {
  return {
    formatVersion: 1,
    ok: probes.every(({ differences }) => differences.length === 0),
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
    unprobed: UNPROBED,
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

export function describeReport({ backend, versions, gameSpeed, probes, unprobed }: Report): string {
  const agreed = probes.filter(({ differences }) => differences.length === 0).map(({ probe }) => probe);
  const differing = probes.flatMap(({ probe, rules, differences }) => {
    if (differences.length === 0) return [];
    const more = differences.length - SHOWN_PER_PROBE;
    return [
      `${probe} differs${rules.length > 0 ? ` (rules: ${rules.join(', ')})` : ''}`,
      ...differences.slice(0, SHOWN_PER_PROBE).map((one) => describeDifference(one, backend)),
      ...(more > 0 ? [`  and ${more} more, which --json lists`] : []),
    ];
  });
  const stated = Object.entries(versions).map(([name, version]) => `${name} ${version ?? 'unknown'}`);
  return [
    `Conformance of the simulator to: ${BACKEND_TITLES[backend]}\n${stated.join(', ')}, speed ${gameSpeed}`,
    differing.join('\n'),
    agreed.length > 0 ? `Agree: ${agreed.join(', ')}.` : '',
    `Rules with no probe: ${Object.keys(unprobed).join(', ')}.`,
    `${agreed.length} of ${plural(probes.length, 'probe')} agree.`,
  ]
    .filter(Boolean)
    .join('\n\n');
}
