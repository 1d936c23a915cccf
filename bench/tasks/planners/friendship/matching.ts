// The best way to share out gifts: a matching of greatest weight, grown by one gift at a time.

/** A kind of gift that may go to a recipient, and the whole points that each one earns. */
export interface Pairing {
  readonly kind: number;
  readonly recipient: number;
  readonly points: number;
}

export interface Market {
  /** By kind, how many there are. */
  readonly supply: readonly number[];
  /** By recipient, how many they take. */
  readonly room: readonly number[];
  readonly pairings: readonly Pairing[];
}

const NEVER = Number.NEGATIVE_INFINITY;

/**
 * How many gifts go by each pairing. Each next gift may move earlier ones to other recipients, and is given only
 * while it adds more than `least` and there are fewer than `most`.
 */
export function match({ supply, room, pairings }: Market, most: number, least: number): number[] {
  const [left, open] = [[...supply], [...room]];
  const given = pairings.map(() => 0);
  for (let count = 0; count < most; count++) {
    const toKind = left.map((some) => (some > 0 ? 0 : NEVER));
    const toRecipient = open.map(() => NEVER);
    const [takenBack, givenBy] = [left.map(() => -1), open.map(() => -1)];
    for (let changed = true; changed; ) {
      changed = false;
      pairings.forEach(({ kind, recipient, points }, index) => {
        const [from, to] = [toKind[kind] ?? NEVER, toRecipient[recipient] ?? NEVER];
        if (from + points > to) {
          toRecipient[recipient] = from + points;
          givenBy[recipient] = index;
          changed = true;
        } else if (given[index] && to - points > from) {
          toKind[kind] = to - points;
          takenBack[kind] = index;
          changed = true;
        }
      });
    }
    const gains = toRecipient.map((gain, recipient) => (open[recipient] ? gain : NEVER));
    const gain = Math.max(...gains);
    if (gain <= least) break;
    const add = (counts: number[], index: number, more: number): void => {
      counts[index] = (counts[index] ?? 0) + more;
    };
    let recipient: number | undefined = gains.indexOf(gain);
    add(open, recipient, -1);
    while (recipient !== undefined) {
      const forward: number = givenBy[recipient] ?? -1;
      const kind: number = pairings[forward]?.kind ?? -1;
      const back: number = takenBack[kind] ?? -1;
      add(given, forward, 1);
      if (back < 0) add(left, kind, -1);
      else add(given, back, -1);
      recipient = pairings[back]?.recipient;
    }
  }
  return given;
}
