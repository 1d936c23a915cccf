const NOON = 12;

/**
 * A night runs from noon to noon on this machine's clock, and has the date of its evening. A run at
 * 23:50 and a second try at 00:10 are then the same night.
 */
export function nightOf(now: Date): string {
  const day = now.getDate() - (now.getHours() < NOON ? 1 : 0);
  return new Date(Date.UTC(now.getFullYear(), now.getMonth(), day)).toISOString().slice(0, 10);
}
