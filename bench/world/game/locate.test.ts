import { chmodSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { Project } from '../../testing/cli.js';
import { findGame, GAME_LIBRARY } from './locate.js';

const STEAM = 'steamapps/common/Stardew Valley';

describe('finding the game', () => {
  it.each([
    ['linux', `.local/share/Steam/${STEAM}`],
    ['linux', 'GOG Games/Stardew Valley/game'],
    ['darwin', `Library/Application Support/Steam/${STEAM}/Contents/MacOS`],
    ['win32', `Programs/Steam/${STEAM}`],
    ['win32', 'Programs/GOG Galaxy/Games/Stardew Valley'],
    ['win32', 'Programs/GalaxyClient/Games/Stardew Valley'],
    ['win32', 'E/Program Files/ModifiableWindowsApps/Stardew Valley'],
    ['win32', 'E/XboxGames/Stardew Valley/Content'],
  ] as const)('looks on %s in %s', (platform, folder) => {
    using project = new Project();
    project.write(`${folder}/${GAME_LIBRARY}`, '');
    const env = { 'ProgramFiles(x86)': project.path('Programs') };
    const drives = [project.path('D'), project.path('E')];
    expect(findGame(undefined, { platform, home: project.dir, env, drives })).toBe(project.path(folder));
  });

  it.skipIf(process.platform === 'win32').each([
    ['SteamPath', 'Spiele/Stéam', `Spiele/Stéam/${STEAM}`],
    ['Steam App 413150', '游戏/SV', '游戏/SV'],
    ['1453375253', 'GOG/SV', 'GOG/SV'],
  ])('follows the registry value %s', (key, value, folder) => {
    using project = new Project();
    project.write(`${folder}/${GAME_LIBRARY}`, '');
    // Stands in for PowerShell: a line for each value that is asked for, empty where there is none.
    const answer = `for (const ask of process.argv.at(-1).split('GetValue').slice(1))
      process.stdout.write((ask.includes(${JSON.stringify(key)}) ? ${JSON.stringify(project.path(value))} : '') + '\\r\\n');`;
    project.write('bin/powershell.exe', `#!${process.execPath} --\n${answer}`);
    chmodSync(project.path('bin/powershell.exe'), 0o755);
    const machine = { platform: 'win32', home: project.dir, env: { PATH: project.path('bin') } } as const;
    expect(findGame(undefined, machine)).toBe(project.path(folder));
  });

  it('follows stardewvalley.targets, and passes over a damaged one', () => {
    using project = new Project();
    project.write(`A & B/${GAME_LIBRARY}`, '');
    const machine = { platform: 'linux', home: project.dir, env: {} } as const;
    const path = project.path('A &amp; B');
    project.write(
      'stardewvalley.targets',
      `\uFEFF<Project><PropertyGroup><GamePath> ${path} </GamePath></PropertyGroup></Project>`,
    );
    expect(findGame(undefined, machine)).toBe(project.path('A & B'));
    project.write('stardewvalley.targets', '<Project><<');
    expect(findGame(undefined, machine)).toBeUndefined();
  });

  it('follows Steam to another drive, and puts GAME_PATH before that and the flag before both', () => {
    using project = new Project();
    project.write(
      '.steam/steam/steamapps/libraryfolders.vdf',
      `"1" {\n\t"path"\t\t${JSON.stringify(project.path('D'))}\n}`,
    );
    for (const folder of [`D/${STEAM}`, 'set', 'typed']) project.write(`${folder}/${GAME_LIBRARY}`, '');
    const machine = { platform: 'linux', home: project.dir, env: {} } as const;
    const withVariable = { ...machine, env: { GAME_PATH: project.path('set') } };
    expect(findGame(undefined, machine)).toBe(project.path('D', STEAM));
    expect(findGame(undefined, withVariable)).toBe(project.path('set'));
    expect(findGame(project.path('typed'), withVariable)).toBe(project.path('typed'));
    expect(() => findGame(project.path('typo'), withVariable)).toThrow(/--game-path: .*typo does not exist/);
  });
});
