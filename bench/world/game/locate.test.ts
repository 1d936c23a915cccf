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
  ] as const)('looks on %s in %s', (platform, folder) => {
    using project = new Project();
    project.write(`${folder}/${GAME_LIBRARY}`, '');
    const env = { 'ProgramFiles(x86)': project.path('Programs') };
    expect(findGame(undefined, { platform, home: project.dir, env })).toBe(project.path(folder));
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
