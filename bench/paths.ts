import { existsSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { z } from 'zod';

const above = dirname(dirname(fileURLToPath(import.meta.url)));

/** The folder of package.json, whether this module runs from source or from dist/. */
export const PACKAGE_ROOT: string = existsSync(join(above, 'package.json')) ? above : dirname(above);

export function packagePath(...parts: string[]): string {
  return join(PACKAGE_ROOT, ...parts);
}

/** The version of stardew-bench. */
export function release(): string {
  const manifest: unknown = JSON.parse(readFileSync(packagePath('package.json'), 'utf8'));
  return z.object({ version: z.string() }).parse(manifest).version;
}
