import { expect, test } from 'vitest';
import { parseReply } from '../../model/reply.js';
import { FARMER_TOOLS } from '../../tools/farmer/toolset.js';
import { type Move, play } from '../director/testing/support.js';
import { NOTES_ROOM, Notebook, splitNote, withNoteArg } from './notebook.js';
import { DEFAULT_HARNESS } from './settings.js';

function after(...notes: string[]): string[] {
  const notebook = new Notebook();
  for (const note of notes) notebook.write(note);
  return notebook.lines().slice(1);
}

test('a line replaces the one on its topic, and a bare topic erases it', () => {
  expect(
    after('Plan: sow\r\nkale: 6 days\nshop opens 9:30', '* plan:  water \nkale:', 'shop opens 9:00'),
  ).toEqual(['* shop opens 9:30', '* plan: water', '* shop opens 9:00']);
  expect(after('fish: old', 'fish: carp\nfish: eel')).toEqual(['* fish: carp; eel']);
});

test('the oldest lines make room, and the next request says so', () => {
  const half = 'x'.repeat(NOTES_ROOM / 2);
  expect(after(`a: ${half}`, 'b: short', `c: ${half}`)).toEqual([
    '* b: short',
    `* c: ${half}`,
    'Dropped for lack of room: a.',
  ]);
  const [line, remark] = after(`a: ${'🌱'.repeat(NOTES_ROOM)}`);
  expect([line?.length, remark]).toEqual([NOTES_ROOM + 1, 'A line was too long, and was cut.']);
});

test('a call that is printed as text carries its note too', () => {
  const content = '<tool_call>{"name": "sleep", "arguments": {"Note": "plan: rest"}}</tool_call>';
  const body = JSON.stringify({
    choices: [{ finish_reason: 'stop', message: { role: 'assistant', content } }],
  });
  const decision = parseReply({ status: 200, body, maxTokens: null }, FARMER_TOOLS.map(withNoteArg));
  expect(splitNote(decision)).toMatchObject({ note: 'plan: rest', decision: { tool: 'sleep', args: {} } });
});

const MOVES: Move[] = [
  ['inspect', { note: 'plan: look' }],
  ['inspect', { note: 'seen: all' }],
  ['stop', { status: 'give_up' }],
];

test('a long episode has notes, which cost no call and never reach the referee', async () => {
  const { sent, events, notes, episode } = await play({ limits: { decisions: 100 } }, MOVES);
  expect(sent.actor[2]?.user).toContain('\n* plan: look\n* seen: all');
  expect(notes).toEqual(['plan: look', 'seen: all'].map((text) => ({ kind: 'actor_wrote', text })));
  expect(JSON.stringify(events.filter(({ type }) => type === 'call'))).not.toContain('plan: look');
  expect(episode.calls).toBe(3);
});

test('a short episode has none unless they are switched on, and history is as long as asked', async () => {
  const plain = await play({}, MOVES);
  expect(
    JSON.stringify(plain.events.filter(({ type }) => type === 'prompt' || type === 'request')),
  ).not.toMatch(/\bnotes?\b/);
  const { sent } = await play({}, MOVES, undefined, {
    harness: { ...DEFAULT_HARNESS, notes: true, history: 1 },
  });
  expect(sent.actor[2]?.user.match(/^[>*] \w+/gm)).toEqual(['> inspect', '* plan', '* seen']);
});
