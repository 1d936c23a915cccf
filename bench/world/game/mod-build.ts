import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { copyFile, mkdir, mkdtemp, readdir, readFile, realpath, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { COMPANIONS } from '../../../harness/contract/protocol/state.js';
import { packagePath } from '../../base/paths.js';
import { InputError } from '../../base/problems.js';
import { executableName, requireDotnet, runDotnet } from './dotnet.js';

const SOURCE = packagePath('smapi-mod');
const GAME_FILES = ['Stardew Valley.dll', 'StardewModdingAPI.dll'] as const;
const SHEETS = COMPANIONS.flatMap((name) =>
  ['sprite', 'portrait'].map((kind) => `assets/${name}_${kind}.png`),
);
const MOD_FILES = ['manifest.json', 'StardewBench.Adapter.dll', 'StardewBench.Core.dll', ...SHEETS];

type Project = 'Core' | 'TestHost' | 'Adapter' | 'NameCheck';

function sourceFiles(folder = ''): string[] {
  return readdirSync(join(SOURCE, folder), { withFileTypes: true })
    .filter(({ name }) => !['bin', 'obj', 'tests'].includes(name))
    .flatMap((entry) =>
      entry.isDirectory() ? sourceFiles(join(folder, entry.name)) : join(folder, entry.name),
    )
    .sort();
}

/** Changes whenever a build's result could, so it can name a cache. */
export function modSourceHash(): string {
  const hash = createHash('sha256');
  for (const file of sourceFiles())
    hash
      .update(`${file}\0`)
      .update(readFileSync(join(SOURCE, file)))
      .update('\0');
  return hash.digest('hex').slice(0, 16);
}

/** Builds happen in a scratch copy: the package may be read-only, and two builds may run at once. */
async function inCopy<T>(work: (copy: string) => Promise<T>): Promise<T> {
  requireDotnet();
  const copy = await realpath(await mkdtemp(join(tmpdir(), 'stardew-bench-build-')));
  try {
    for (const file of sourceFiles()) {
      await mkdir(dirname(join(copy, file)), { recursive: true });
      await writeFile(join(copy, file), await readFile(join(SOURCE, file)));
    }
    return await work(copy);
  } finally {
    await rm(copy, { recursive: true, force: true, maxRetries: 5 });
  }
}

/** Runs `dotnet` in the copy. A failure quotes its output, with the paths of the real sources. */
async function run(
  copy: string,
  explain: (output: string) => string,
  args: readonly string[],
  gamePath = '',
): Promise<string> {
  const { ok, output } = await runDotnet(args, { cwd: copy, env: { GAME_PATH: gamePath } });
  if (ok) return output;
  const lines = new Set(output.replaceAll(copy, SOURCE).split(/\r?\n/));
  throw new InputError([explain(output), ...lines].join('\n'));
}

/** Only an error of the compiler, or an assembly that it cannot read, can be the game's doing. */
export function explainBuild(output: string, project: Project, gamePath?: string): string {
  if (/\bNU1\d{3}\b/.test(output)) {
    return 'This .NET SDK has to download the .NET 6 reference pack from NuGet, and could not. Go online, check `dotnet nuget list source`, or install the .NET 6 SDK, which builds offline.';
  }
  if (!/\b(CS\d{4}|MSB324[56])\b/.test(output)) return `The .NET SDK could not build smapi-mod/${project}.`;
  return gamePath
    ? `The mod did not compile against ${gamePath}. It needs Stardew Valley 1.6.15 and SMAPI 4.4.`
    : `smapi-mod/${project} did not compile.`;
}

/** Returns the folder of what was built. The analyzers are a third of a build's time, so only the linter asks for them. */
async function compile(
  copy: string,
  project: Project,
  { gamePath, analyze = false }: { gamePath?: string; analyze?: boolean } = {},
): Promise<string> {
  // MSBuild takes every environment variable as a property, and Visual Studio's prompt sets Platform.
  const properties = ['-p:Platform=AnyCPU', `-p:RunAnalyzers=${analyze}`];
  await run(
    copy,
    (output) => explainBuild(output, project, gamePath),
    ['build', project, '-c', 'Release', '-v', 'quiet', '-warnaserror', '-m:1', ...properties],
    gamePath,
  );
  return join(copy, project, 'bin', 'Release', 'net6.0');
}

async function deliver(from: string, files: readonly string[], outDir: string): Promise<void> {
  try {
    for (const file of files) {
      await mkdir(dirname(join(outDir, file)), { recursive: true });
      await copyFile(join(from, file), join(outDir, file));
    }
  } catch (error) {
    throw new InputError(`Cannot write to ${outDir}: ${error instanceof Error ? error.message : error}`);
  }
}

function gameFolder(gamePath: string): string {
  const [game, smapi] = GAME_FILES;
  if (!existsSync(join(gamePath, game))) {
    throw new InputError(`${gamePath} is not the game's folder: it has no "${game}".`);
  }
  if (!existsSync(join(gamePath, smapi))) {
    throw new InputError(
      `SMAPI is not installed in ${gamePath}: it has no "${smapi}". Get it from https://smapi.io.`,
    );
  }
  return resolve(gamePath);
}

/**
 * Compiles the mod against the game, checks the names that it reaches by reflection or Harmony, and only
 * then writes it to `outDir`: the mod's own folder, inside a mods folder. Returns the check's summary.
 */
export async function buildMod(options: { gamePath: string; outDir: string }): Promise<{ names: string }> {
  const gamePath = gameFolder(options.gamePath);
  return inCopy(async (copy) => {
    const built = await compile(copy, 'Adapter', { gamePath });
    const checker = join(await compile(copy, 'NameCheck'), 'StardewBench.NameCheck.dll');
    const names = await run(copy, () => `The game in ${gamePath} lacks members that the mod needs.`, [
      checker,
      gamePath,
    ]);
    await deliver(built, MOD_FILES, options.outDir);
    return { names };
  });
}

export interface TestHostProgram {
  /** It still runs if renamed, as long as it stays beside the other files of its folder. */
  readonly executable: string;
  /** What it needs in its environment to find .NET. */
  readonly env: { readonly DOTNET_ROOT: string };
}

export function testHostIn(folder: string): TestHostProgram {
  return {
    executable: resolve(folder, executableName('StardewBench.TestHost')),
    env: { DOTNET_ROOT: requireDotnet().root },
  };
}

export async function buildTestHost({ outDir }: { outDir: string }): Promise<TestHostProgram> {
  await inCopy(async (copy) => {
    const built = await compile(copy, 'TestHost');
    await deliver(built, await readdir(built), outDir);
  });
  return testHostIn(outDir);
}

/** Checks the formatting of all the C#, and builds with the analyzers. Returns what was built: the adapter needs the game. */
export async function lintMod(options: { gamePath: string | undefined }): Promise<readonly Project[]> {
  const gamePath = options.gamePath && gameFolder(options.gamePath);
  return inCopy(async (copy) => {
    const format = ['format', 'whitespace', '--folder'];
    const failure = `The C# is not formatted. Run \`dotnet ${format.join(' ')}\` in smapi-mod.`;
    await run(copy, () => failure, [...format, '--verify-no-changes']);
    await compile(copy, 'TestHost', { analyze: true });
    await compile(copy, 'NameCheck', { analyze: true });
    if (!gamePath) return ['Core', 'TestHost', 'NameCheck'];
    await compile(copy, 'Adapter', { gamePath, analyze: true });
    return ['Core', 'TestHost', 'NameCheck', 'Adapter'];
  });
}
