import { expect, test } from 'vitest';
import { toolCallAnswer } from '../../model/completion.js';
import { parseReply } from '../../model/reply.js';
import { wireTools } from '../../model/schema.js';
import { till } from '../../tools/farmer/farming.js';
import { withNoteArg } from './notebook.js';
import { withTilesAsText } from './terse.js';

const tools = [withTilesAsText(withNoteArg(till))];

test('tiles are offered as text, beside the other arguments', () => {
  expect(wireTools(tools)[0]?.function.parameters).toEqual({
    type: 'object',
    properties: { tiles: { type: 'string' }, minStamina: { type: 'integer' }, note: { type: 'string' } },
    required: ['tiles'],
  });
});

test.each([['(2,5)'], [[{ x: 2, y: 5 }]], ['[{"x":"2","y":5}]']])('tiles given as %j are taken', (tiles) => {
  expect(parseReply(toolCallAnswer('till', { tiles }), tools)).toMatchObject({
    kind: 'call',
    args: { tiles: [{ x: 2, y: 5 }] },
  });
});
