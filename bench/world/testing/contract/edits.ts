// Short ways to write the edits that the contracts set their worlds up with.
import type { BuildingType } from '../../../../harness/contract/protocol/animals.js';
import type { Edit } from '../../../../harness/contract/protocol/edits.js';
import type { Point } from '../../../../harness/contract/protocol/geometry.js';
import { idOf } from '../../sim/testing/support.js';

type Fields<Type> = Partial<Extract<Edit, { type: Type }>>;

export function give(name: string, count = 1, more: Fields<'give'> = {}): Edit {
  return { type: 'give', item: idOf(name), count, ...more };
}

/** Fills this many slots. The tools leave seven. */
export const stones = (slots: number): Edit => give('Stone', slots * 999);
export const NO_STONES: Edit = { type: 'take', item: idOf('Stone') };

export const money = (gold: number): Edit => ({ type: 'money', money: gold });
export const time = (clock: number): Edit => ({ type: 'time', time: clock });
export const spring = (day: number): Edit => ({ type: 'date', season: 'spring', day, year: 1 });

export function place(location: string, x: number, y: number, player?: string): Edit {
  return { type: 'place', location, x, y, player };
}

/** South of the yard, and cleared by `MEADOW`. */
export const SITE = { x: 56, y: 22 } as const;
export const MEADOW: Edit = { type: 'clear', location: 'Farm', x: 50, y: 17, width: 20, height: 15 };

export function building(type: BuildingType, more: Fields<'building'> = {}): Edit {
  return { type: 'building', building: type, ...SITE, hay: 0, doorOpen: false, ...more };
}

/** Grown and hungry. */
export function animal(type: string, name: string, home: string, more: Fields<'animal'> = {}): Edit {
  return {
    type: 'animal',
    animal: type,
    name,
    home,
    friendship: 0,
    mood: 255,
    adult: true,
    ready: false,
    ...more,
  };
}

export function grass(at: Point): Edit {
  return { type: 'thing', location: 'Farm', ...at, kind: 'grass' };
}

export const AT_ROBINS: readonly Edit[] = [time(1000), place('ScienceHouse', 8, 20)];
export const AT_MARNIES: readonly Edit[] = [spring(3), time(1000), place('AnimalShop', 12, 16)];
