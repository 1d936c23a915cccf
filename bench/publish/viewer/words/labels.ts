// Wording that the browser shares, so nothing here may import more than types.
import type { Crop, Thing, Tile, World } from '../../../../harness/contract/protocol/state.js';

function describeCrop({ name, dead, ripe, daysLeft }: Crop): string {
  if (dead) return `dead ${name}`;
  return ripe ? `ripe ${name}` : `${name} (${daysLeft}d left)`;
}

function describeThing({ name, health, machine, fruit }: Thing): string {
  if (fruit) {
    const state = fruit.daysLeft > 0 ? `grown in ${fruit.daysLeft}d` : `${fruit.count || 'no'} fruit`;
    return `${name.endsWith('Bush') ? name : `${fruit.name} tree`} (${state})`;
  }
  if (machine) {
    const { status, output } = machine;
    if (!output) return `${name} (${status})`;
    return `${name} (${status === 'ready' ? `${output.name} ready` : `making ${output.name}`})`;
  }
  return health === undefined ? name : `${name} (health ${health})`;
}

export function describeTile(tile: Tile | null | undefined): string {
  const { thing, crop, soil, fertilizer } = tile ?? {};
  const parts = [thing && describeThing(thing), crop && describeCrop(crop), soil && `${soil} soil`];
  return (parts.filter(Boolean).join(' on ') || 'bare ground') + (fertilizer ? ` with ${fertilizer}` : '');
}

export function capitalise(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** `lettersRead` becomes `letters read`. */
export function spaced(name: string): string {
  return name.replace(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`);
}

/** How long it is until the morning of `due`, which is a value of `daysPlayed`. */
export function describeWait(due: number, { daysPlayed }: World): string {
  return due - daysPlayed > 1 ? `ready in ${due - daysPlayed} days` : 'ready tomorrow';
}

export function formatDate({ season, day, year }: World): string {
  return `${season} ${day}, year ${year}`;
}

export function formatTime(time: number): string {
  return `${Math.floor(time / 100)}:${String(time % 100).padStart(2, '0')}`;
}
