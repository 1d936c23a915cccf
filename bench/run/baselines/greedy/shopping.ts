// Getting served, by the hours that signs have given.
import { WEEKDAYS } from '../../../../harness/contract/text/clock.js';
import { type Calls, call, goTo, type Player, waitUntil } from './play.js';
import type { Report } from './view.js';

/** The walk from the Farm to a shop takes at most this long, as a difference of clock times. */
const WALK = 100;

export class Shop {
  #opens = 900;
  #closes = 1700;
  #daysOff: readonly string[] = [];

  constructor(
    private readonly player: Player,
    readonly location: string,
  ) {}

  /** Takes the hours from a text that has the shop's sign. Returns whether it had. */
  readSign(text: string): boolean {
    const [, opens, closes, rest = ''] = /serves from (\d+) to (\d+)(.*)/.exec(text) ?? [];
    if (!opens) return false;
    [this.#opens, this.#closes] = [Number(opens), Number(closes)];
    this.#daysOff = WEEKDAYS.filter((day) => rest.split('but not')[1]?.includes(day));
    return true;
  }

  get mayServeToday(): boolean {
    const { weekday, time } = this.player.view;
    return !this.#daysOff.includes(weekday) && time + WALK < this.#closes;
  }

  /** Goes there and makes the call, again after a wait if a sign says so. Undefined if nobody served. */
  *ask(tool: string, args: object = {}): Calls<Report | undefined> {
    const { player, location } = this;
    for (let tries = 0; tries < 2; tries++) {
      if (player.view.location !== location && !this.mayServeToday) break;
      yield* waitUntil(player, this.#opens);
      if (!(yield* goTo(player, location))) break;
      const report = yield* call(player, tool, args);
      if (!report.text.startsWith('nobody is serving')) return report;
      if (!this.readSign(report.text) || !this.mayServeToday) break;
    }
    return undefined;
  }
}

/** The prices in a `stock` call's report. */
export function offersIn(text: string): Map<string, number> {
  const offers = (/For sale: (.*)/.exec(text)?.[1] ?? '').matchAll(/(?:^|, )(.+?) (\d+)g/g);
  return new Map([...offers].map(([, name = '', price]) => [name, Number(price)]));
}
