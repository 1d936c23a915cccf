import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readdirSync, realpathSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { InputError } from '../../base/problems.js';

interface Dotnet {
  readonly executable: string;
  /** What DOTNET_ROOT must be for a program that it built to start. */
  readonly root: string;
  /** The versions installed, 6 or later. */
  readonly sdks: readonly string[];
  /** It has the .NET 6 reference pack, as SDK 6 does. Without it, a build has to download the pack. */
  readonly hasPack: boolean;
}

export const DOTNET_ADVICE =
  'Install the .NET SDK, version 6 or later, from https://dotnet.microsoft.com/download, and put dotnet on PATH or set DOTNET_ROOT.';

/** The name of a program's file on this system. */
export function executableName(name: string): string {
  return process.platform === 'win32' ? `${name}.exe` : name;
}

function versionsIn(folder: string): string[] {
  return existsSync(folder) ? readdirSync(folder) : [];
}

/** The first `dotnet` in DOTNET_ROOT or on PATH that can build: one with only a runtime cannot. */
export function findDotnet(env: NodeJS.ProcessEnv = process.env): Dotnet | undefined {
  for (const folder of [env.DOTNET_ROOT, ...(env.PATH ?? '').split(delimiter)]) {
    const link = folder && join(folder, executableName('dotnet'));
    if (!link || !existsSync(link)) continue;
    const near = dirname(realpathSync(link));
    // Homebrew and conda put a script on PATH, and the installation next door.
    for (const root of [near, join(near, '..', 'libexec'), join(near, '..', 'lib', 'dotnet')]) {
      const executable = join(root, executableName('dotnet'));
      if (!existsSync(executable)) continue;
      const sdks = versionsIn(join(root, 'sdk')).filter((version) => Number.parseInt(version, 10) >= 6);
      const packs = versionsIn(join(root, 'packs', 'Microsoft.NETCore.App.Ref'));
      const hasPack = packs.some((version) => version.startsWith('6.'));
      if (sdks.length > 0) return { executable, root, sdks, hasPack };
    }
  }
  return undefined;
}

export function requireDotnet(): Dotnet {
  const dotnet = findDotnet();
  if (!dotnet) throw new InputError(`No .NET SDK was found. ${DOTNET_ADVICE}`);
  return dotnet;
}

/** Runs `dotnet` to its end, leaving no build server behind. */
export async function runDotnet(
  args: readonly string[],
  options: { readonly cwd: string; readonly env?: Readonly<Record<string, string>> },
): Promise<{ ok: boolean; output: string }> {
  const { executable, root } = requireDotnet();
  const child = spawn(executable, args, {
    cwd: options.cwd,
    stdio: ['ignore', 'pipe', 'pipe'],
    windowsHide: true,
    env: {
      ...process.env,
      // `dotnet format` starts `dotnet` again, by name.
      PATH: `${root}${delimiter}${process.env.PATH ?? ''}`,
      DOTNET_ROOT: root,
      DOTNET_NOLOGO: '1',
      DOTNET_CLI_TELEMETRY_OPTOUT: '1',
      DOTNET_GENERATE_ASPNET_CERTIFICATE: 'false',
      DOTNET_CLI_WORKLOAD_UPDATE_NOTIFY_DISABLE: '1',
      MSBUILDDISABLENODEREUSE: '1',
      UseSharedCompilation: 'false',
      ...options.env,
    },
  });
  const chunks: Buffer[] = [];
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (chunk: Buffer) => chunks.push(chunk));
  const [status] = await once(child, 'close');
  return { ok: status === 0, output: Buffer.concat(chunks).toString('utf8').trim() };
}
