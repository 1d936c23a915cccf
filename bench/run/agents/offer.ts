// An episode's tools, as its MCP endpoint offers them.
import { z } from 'zod';
import type { Offer } from '../../../harness/agent/mcp/server.js';
import type { ToolSpec } from '../../../harness/contract/session/tool.js';
import type { Standing } from '../../env/standing.js';
import { OVER } from '../../judge/referee/referee.js';
import type { Seat } from './seat.js';

const OBSERVE: ToolSpec = {
  name: 'observe',
  description: 'See the game as it is now. This is free: it does not count as a call.',
  args: z.object({}),
};

function verdict({ outcome, ending, score }: Standing): string[] {
  if (!outcome) return [];
  const why = ending === outcome ? '' : ` (${ending})`;
  return [`Outcome: ${outcome}${why}.${score === null ? '' : ` Score: ${score}.`}`];
}

export function offerOf(seat: Seat): Offer {
  let hasLooked = false;
  // Some clients show a model only the structured content, so it holds all that the text does.
  const structured = (ok: boolean, text: string): Record<string, unknown> => ({
    ok,
    text,
    ...seat.standing,
    done: seat.ended,
  });
  return {
    instructions: seat.instructions,
    tools: [...seat.briefing.tools, OBSERVE],
    async call(name, args) {
      if (name === OBSERVE.name) {
        // Some clients drop a server's instructions.
        const instructions = hasLooked || seat.ended ? undefined : seat.instructions;
        hasLooked = true;
        // Both take their turns at once, so that no call comes between them.
        const wanted = seat.briefing.observe && !seat.ended;
        const [text, picture] = await Promise.all([seat.view(), wanted ? seat.picture() : undefined]);
        const data = { ...structured(true, text), instructions };
        return { ok: true, text, picture, postscript: instructions, structured: data };
      }
      const { ok, text: said } = await seat.call(name, args);
      // Agents know the end by these last words.
      const text = seat.ended && said !== OVER ? [said, ...verdict(seat.standing), OVER].join('\n') : said;
      return { ok, text, structured: structured(ok, text) };
    },
  };
}
