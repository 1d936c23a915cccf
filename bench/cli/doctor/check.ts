import { readFileSync } from 'node:fs';
import { z } from 'zod';
import { packagePath } from '../../base/paths.js';
import { isOlder } from '../../world/game/versions.js';

export interface Check {
  readonly name: string;
  /** `missing` marks something that is absent, but not needed for what the user asked to check. */
  readonly status: 'ok' | 'missing' | 'failed';
  readonly detail: string;
  /** How to mend it. */
  readonly fix?: string;
}

export function ok(name: string, detail: string): Check {
  return { name, status: 'ok', detail };
}

export function passes(checks: readonly Check[]): boolean {
  return checks.every(({ status }) => status !== 'failed');
}

export function thisPackage(): { version: string; engines: { node: string } } {
  return z
    .object({ version: z.string(), engines: z.object({ node: z.string() }) })
    .parse(JSON.parse(readFileSync(packagePath('package.json'), 'utf8')));
}

export function checkNode(): Check {
  const [detail, needed] = [process.versions.node, thisPackage().engines.node.replace('>=', '')];
  if (!isOlder(detail, needed)) return ok('Node', detail);
  return {
    name: 'Node',
    status: 'failed',
    detail,
    fix: `Install Node ${needed} or later from https://nodejs.org.`,
  };
}

export function describeChecks(checks: readonly Check[]): string {
  const width = Math.max(...checks.map(({ name }) => name.length));
  return checks
    .map(({ name, status, detail, fix }) => {
      const head = `${(status === 'failed' ? 'FAILED' : status).padEnd(7)}  ${name.padEnd(width)}  `;
      return head + (fix ? `${detail}\n${fix}` : detail).replaceAll('\n', `\n${' '.repeat(head.length)}`);
    })
    .join('\n');
}
