import { cpSync, readdirSync, realpathSync, symlinkSync } from 'node:fs';
import { packagePath } from '../base/paths.js';
import type { Project } from './cli.js';

/** Copies the built package into a project's `folder`, for a test to edit. Returns the paths of its files. */
export function copyPackage(project: Project, folder: string): string[] {
  for (const name of ['dist', 'fixtures', 'scenarios', 'scripts', 'package.json'])
    cpSync(packagePath(name), project.path(folder, name), { recursive: true });
  const files = readdirSync(project.path(folder), { recursive: true, encoding: 'utf8' });
  symlinkSync(realpathSync(packagePath('node_modules')), project.path(folder, 'node_modules'), 'junction');
  return files.map((file) => project.path(folder, file));
}
