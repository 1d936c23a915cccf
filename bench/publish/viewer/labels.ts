// Wording that the browser shares, so nothing here may import more than types.
import type { Crop, Tile, World } from '../../../harness/contract/protocol/state.js';

function describeCrop({ name, dead, ripe, daysLeft }: Crop): string {
  if (dead) return `dead ${name}`;
  return ripe ? `ripe ${name}` : `${name} (${daysLeft}d left)`;
}

export function describeTile(tile: Tile | null | undefined): string {
  const { thing, crop, soil } = tile ?? {};
  const parts = [
    thing && (thing.health === undefined ? thing.name : `${thing.name} (health ${thing.health})`),
    crop && describeCrop(crop),
    soil && `${soil} soil`,
  ];
  return parts.filter(Boolean).join(' on ') || 'bare ground';
}

export function formatDate({ season, day, year }: World): string {
  return `${season} ${day}, year ${year}`;
}

export function formatTime(time: number): string {
  return `${Math.floor(time / 100)}:${String(time % 100).padStart(2, '0')}`;
}
