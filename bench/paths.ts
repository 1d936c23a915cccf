import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

const above = dirname(dirname(fileURLToPath(import.meta.url)));

/** The folder of package.json, whether this module runs from source or from dist/. */
export const PACKAGE_ROOT: string = existsSync(join(above, 'package.json')) ? above : dirname(above);

export function packagePath(...parts: string[]): string {
  return join(PACKAGE_ROOT, ...parts);
}
