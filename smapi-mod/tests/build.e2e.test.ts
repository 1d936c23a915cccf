import { existsSync } from 'node:fs';
import { cp, mkdir, mkdtemp, readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { delimiter, join, relative } from 'node:path';
import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { packagePath } from '../../bench/base/paths.js';
import { InputError } from '../../bench/base/problems.js';
import { hasDotnet } from '../../bench/testing/test-host.js';
import { executableName, findDotnet } from '../../bench/world/game/dotnet.js';
import { buildMod, buildTestHost, explainBuild } from '../../bench/world/game/mod-build.js';

const GAME_PATH = process.env.GAME_PATH ?? '';
if (!GAME_PATH) process.stderr.write('Skipping the tests that compile the adapter: GAME_PATH is not set.\n');

let folder: string;
beforeEach(async () => {
  folder = await mkdtemp(join(tmpdir(), 'Program Files (x86) '));
});
afterEach(async () => {
  vi.unstubAllEnvs();
  await rm(folder, { recursive: true, force: true });
});

describe('finding .NET', () => {
  async function install(name: string, sdk?: string): Promise<string> {
    const root = join(folder, name);
    await mkdir(sdk ? join(root, 'sdk', sdk) : root, { recursive: true });
    await writeFile(join(root, executableName('dotnet')), '');
    return root;
  }

  it('takes DOTNET_ROOT, then PATH, and passes over a bare runtime and an old SDK', async () => {
    const [runtime, old, six, ten] = await Promise.all([
      install('runtime'),
      install('old', '5.0.408'),
      install('six', '6.0.428'),
      install('ten', '10.0.100'),
    ]);
    const PATH = [runtime, old, six].join(delimiter);
    expect(findDotnet({ PATH, DOTNET_ROOT: ten })?.sdks).toEqual(['10.0.100']);
    expect(findDotnet({ PATH, DOTNET_ROOT: runtime })?.sdks).toEqual(['6.0.428']);
    expect(findDotnet({ PATH: old })).toBeUndefined();
  });

  it('says how to get it', async () => {
    vi.stubEnv('PATH', folder);
    vi.stubEnv('DOTNET_ROOT', '');
    await expect(buildTestHost({ outDir: folder })).rejects.toThrow(/No .NET SDK was found. Install/);
  });
});

describe('building the mod', () => {
  it('gives the mod the version of the release', async () => {
    const read = async (...path: string[]) => JSON.parse(await readFile(packagePath(...path), 'utf8'));
    const [manifest, release] = [
      await read('smapi-mod', 'Adapter', 'manifest.json'),
      await read('package.json'),
    ];
    expect(manifest.Version).toBe(release.version);
  });

  it.each([
    ['error NU1301: Unable to load the service index for source', 'reference pack from NuGet'],
    ["error NU1100: Unable to resolve 'Microsoft.NETCore.App.Ref (= 6.0.36)'", 'reference pack from NuGet'],
    ['error MSB3021: Unable to copy file. No space left on device', 'The .NET SDK could not build'],
    ["error CS0117: 'Game1' does not contain a definition for 'season'", 'did not compile against /game'],
  ])('names the cause of "%s"', (output, cause) => {
    expect(explainBuild(output, 'Adapter', '/game')).toContain(cause);
  });

  it('says which of the game and SMAPI is missing', async () => {
    const build = (): Promise<unknown> => buildMod({ gamePath: folder, outDir: join(folder, 'out') });
    await expect(build()).rejects.toThrow(InputError);
    await expect(build()).rejects.toThrow("is not the game's folder");
    await writeFile(join(folder, 'Stardew Valley.dll'), '');
    await expect(build()).rejects.toThrow('SMAPI is not installed');
  });

  describe.skipIf(!hasDotnet || !GAME_PATH)('against the assemblies in GAME_PATH', () => {
    async function copyAssemblies(): Promise<{ gamePath: string; outDir: string }> {
      const gamePath = join(folder, 'Stardew Valley');
      const filter = (path: string): boolean =>
        /^(smapi-internal[\\/]?)?([^\\/]+\.dll)?$/.test(relative(GAME_PATH, path));
      await cp(GAME_PATH, gamePath, { recursive: true, filter });
      return { gamePath, outDir: join(folder, 'My Mods', 'StardewBench') };
    }

    it("writes the mod, and none of the game's files, even from Visual Studio's prompt", async () => {
      vi.stubEnv('Platform', 'x86');
      const paths = await copyAssemblies();
      expect((await buildMod(paths)).names).toMatch(/^All \d+ names/);
      const { EntryDll } = JSON.parse(await readFile(join(paths.outDir, 'manifest.json'), 'utf8'));
      expect((await readdir(paths.outDir)).sort()).toEqual([
        EntryDll,
        'StardewBench.Core.dll',
        'assets',
        'manifest.json',
      ]);
      expect(await readdir(join(paths.outDir, 'assets'))).toHaveLength(4);
    });

    it('writes nothing if the game has renamed a private member', async () => {
      const paths = await copyAssemblies();
      const assembly = join(paths.gamePath, 'Stardew Valley.dll');
      const bytes = await readFile(assembly, 'latin1');
      await writeFile(assembly, bytes.replaceAll('professionsToChoose\0', 'professionsToPickUp\0'), 'latin1');
      await expect(buildMod(paths)).rejects.toThrow('LevelUpMenu.professionsToChoose is missing.');
      expect(existsSync(paths.outDir)).toBe(false);
    });
  });
});
