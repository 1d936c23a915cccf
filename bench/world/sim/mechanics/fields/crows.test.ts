import { describe, expect, it } from 'vitest';
import type { Edit } from '../../../../../harness/contract/protocol/edits.js';
import { rectAround, tilesOf } from '../../../../../harness/contract/protocol/geometry.js';
import { crop, PARSNIP_SEEDS, TO_BED } from '../../../testing/contract/driver.js';
import { object, yard } from '../../testing/support.js';

const CENTRE = { x: 62, y: 22 };
const PLOT = tilesOf(rectAround(CENTRE, 3));

describe('crows', () => {
  async function eaten(crops: number, daysLeft: number, ...edits: Edit[]): Promise<number> {
    const game = await yard([
      { type: 'clear', location: 'Farm', x: 0, y: 0, width: 80, height: 65 },
      { type: 'forecast', days: new Array(27).fill('sun') },
      ...PLOT.slice(-crops).map((tile) => crop(tile, PARSNIP_SEEDS, daysLeft)),
      ...edits,
      TO_BED,
    ]);
    for (let night = 0; night < 27; night++) await game.act({ type: 'sleep' });
    return crops - game.state.count('planted');
  }

  it('eat from 16 crops and spare 15', async () => {
    expect([await eaten(16, 2), await eaten(15, 2)]).toEqual([1, 0]);
  });

  it('spare seeds', async () => {
    expect(await eaten(40, 4)).toBe(0);
  });

  it('keep 8 tiles from a scarecrow, and not 9', async () => {
    // The plot's last 21 tiles are x 59-65, y 23-25.
    expect(await eaten(21, 2, object('Scarecrow', { x: 62, y: 17 }))).toBe(0);
    expect(await eaten(21, 2, object('Scarecrow', { x: 62, y: 34 }))).toBe(6);
  });
});
