import { parse } from 'yaml';
import { z } from 'zod';
import { tilesOf } from '../../../harness/contract/protocol/geometry.js';
import type { ToolSpec } from '../../../harness/contract/session/tool.js';
import { parseRects } from '../../../harness/contract/text/tiles.js';
import { toolCallAnswer } from '../../../harness/model/completion.js';
import { isRecord } from '../../../harness/model/json.js';
import type { Answer, Model } from '../../../harness/model/types.js';

const HELP = `Type one call a line, with its arguments as JSON or YAML. Tiles may be written as the view has them:
  navigate {"x": 64, "y": 20}
  plant {item: Parsnip Seeds} (62,20)-(66,20)
  sleep`;

const WholeCall = z.object({ name: z.string(), arguments: z.record(z.string(), z.unknown()).default({}) });

/** The call on a line, or what is wrong with how it was typed. */
function readLine(line: string, tools: readonly ToolSpec[]): Answer | string {
  const [, name = '', braces = '{}', rest = ''] = /^([\w-]*)\s*(\{.*\})?(.*)$/.exec(line) ?? [];
  let args: unknown;
  try {
    args = parse(braces, { logLevel: 'error' });
  } catch {
    return 'The arguments are neither JSON nor YAML.';
  }
  const whole = name === '' ? WholeCall.safeParse(args).data : undefined;
  if (whole) return toolCallAnswer(whole.name, whole.arguments);

  const rects = parseRects(rest);
  if (name === '' || !isRecord(args) || (rest.trim() !== '' && rects.length === 0))
    return 'That is not a call.';
  if (rects.some(({ from, to }) => to.x - from.x > 255 || to.y - from.y > 255))
    return 'No map is that large.';
  const tiles = rects.flatMap(tilesOf);
  const takesTiles = tools.some((tool) => tool.name === name.toLowerCase() && 'tiles' in tool.args.shape);
  return toolCallAnswer(name, { ...args, ...(takesTiles && tiles.length > 0 ? { tiles } : tiles[0]) });
}

/** A person at a terminal, shown just what a model is sent. The end of their input gives up. */
export function personModel(lines: AsyncIterator<string>, show: (text: string) => void): Model {
  let shownPrefix: string | undefined;
  return async ({ system, tools, user }) => {
    const list = tools.map(
      ({ name, args, description }) => `  ${name} {${Object.keys(args.shape).join(', ')}}: ${description}`,
    );
    const prefix = `${system}\n\nTools:\n${list.join('\n')}\n\n${HELP}\n`;
    if (prefix !== shownPrefix) show(prefix);
    shownPrefix = prefix;
    show(`\n${user}\n`);
    for (;;) {
      show('? ');
      const line = await lines.next();
      if (line.done) return toolCallAnswer('stop', { status: 'give_up' });
      const call = line.value.trim() === '' ? undefined : readLine(line.value.trim(), tools);
      if (typeof call === 'object') return call;
      if (call) show(`${call} ${HELP}\n`);
    }
  };
}
