// When an endpoint wants the next request: it says so in a header, a field of the error, or a sentence.

/** The longest that an endpoint can make a call wait. */
export const MAX_WAIT_MS = 120_000;

const UNIT_MS: Readonly<Record<string, number>> = { ms: 1, s: 1000, m: 60_000, h: 3_600_000, d: 86_400_000 };
const SPAN = String.raw`(\d{1,9}(?:\.\d{1,12})?) ?(ms|milliseconds?|s|secs?|seconds?|m|mins?|minutes?|h|hours?|d|days?)(?![a-z])`;

/** "Please try again in 1m20.5s" at OpenAI and Groq, "retry after 6 seconds" at Azure, "reset after 2h" at Google. */
const SENTENCE = new RegExp(
  `(?:try again|retry|resets?|wait)(?: in| after| for)? ((?:${SPAN} ?){1,4})`,
  'gi',
);
/** Fields that hold seconds, at Google, OpenRouter and others. They may be inside an upstream error's quoted JSON. */
const FIELD =
  /"(?:retryDelay|retry_after|retry_after_seconds|retryAfter|resets_in_seconds)\\*": ?\\*"?(\d+(?:\.\d+)?)/g;

function spanMs(text: string): number {
  let total = 0;
  for (const [, amount, unit = ''] of text.toLowerCase().matchAll(new RegExp(SPAN, 'g')))
    total += Number(amount) * (UNIT_MS[/^(ms|milli)/.test(unit) ? 'ms' : unit.charAt(0)] ?? 0);
  return total;
}

/** The longest that is named, since a field may round down what a sentence gives exactly. */
function waitInBody(body: string): number {
  const text = body.slice(0, 20_000);
  return Math.max(
    0,
    ...[...text.matchAll(SENTENCE)].map(([, span = '']) => spanMs(span)),
    ...[...text.matchAll(FIELD)].map(([, seconds]) => Number(seconds) * 1000),
  );
}

/** In epoch milliseconds. */
export function readRetryAt(headers: Record<string, unknown>, body: string, now: number): number | undefined {
  const byName = new Map(Object.entries(headers).map(([name, value]) => [name.toLowerCase(), String(value)]));
  const after = byName.get('retry-after') ?? '';
  const reset = byName.get('x-ratelimit-remaining') === '0' ? Number(byName.get('x-ratelimit-reset')) : 0;
  const times = [
    now + Number(byName.get('retry-after-ms')),
    /^\d+(\.\d+)?$/.test(after) ? now + Number(after) * 1000 : Date.parse(after),
    reset < 1e11 ? reset * 1000 : reset,
    now + waitInBody(body),
  ];
  return times.find((time) => time > now && !Number.isNaN(new Date(time).getTime()));
}
