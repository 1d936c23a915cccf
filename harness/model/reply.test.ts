import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import type { Decision } from '../contract/session/decision.js';
import { toolCallAnswer } from './completion.js';
import { parseReply } from './reply.js';
import { type Reply, rawReply, textReply } from './testing/endpoint.js';
import { ok, rig, TOOLS } from './testing/fixture.js';

const CAP = 64;
const call = (name: unknown, args: unknown): object => ({ id: '', function: { name, arguments: args } });
const body = (message: object, finish = 'tool_calls', tokens = 10): object => ({
  choices: [{ finish_reason: finish, message }],
  usage: { completion_tokens: tokens },
});
const calling = (name: unknown, args: unknown, finish?: string, tokens?: number): Reply =>
  rawReply(body({ tool_calls: [call(name, args)] }, finish, tokens));

/** Also holds that the client took the reply as the model's own, and gave it no second try. */
async function decide(reply: Reply): Promise<Decision> {
  const { ask, attempts } = await rig([reply, ok], { maxTokens: CAP });
  const answer = await ask();
  expect(attempts).toMatchObject([{ accepted: true, ...answer }]);
  return parseReply(answer, TOOLS);
}

const N2 = '{"n":2}';
const PICK_JSON = '{"name":"pick","arguments":{"n":2}}';
const twoCalls = { tool_calls: [call('pick', N2), call('pick', '{"n":')] };

describe('a reply that means pick {n: 2}', () => {
  it.each<[string, Reply, string[]]>([
    ['clean', ok, []],
    ['an empty id and a finish of "stop"', calling('pick', N2, 'stop'), []],
    [
      'keep-alive whitespace',
      rawReply(`\n \n${JSON.stringify(body({ tool_calls: [call('pick', N2)] }))}`),
      [],
    ],
    ['reasoning that the cap did not cover', calling('pick', N2, 'tool_calls', 900), []],
    ['object arguments', calling('pick', { n: 2 }), ['object_arguments']],
    ['arguments encoded twice', calling('pick', JSON.stringify(N2)), ['double_encoded']],
    ['a number as a string', calling('pick', '{"n":"2"}'), ['number_string']],
    ['a number in extra quotes', calling('pick', JSON.stringify({ n: '"2"' })), ['number_string']],
    ['a key in capitals', calling('pick', '{"N":2}'), ['key_case']],
    ['a namespaced name', calling('functions.pick', N2), ['polluted_name']],
    ['control tokens in the name', calling('pick<|channel|>commentary', N2), ['polluted_name']],
    ['a name in capitals', calling('Pick', N2), ['name_case']],
    ['several calls', rawReply(body(twoCalls)), ['several_calls']],
    ['a whole call before a cut one', rawReply(body(twoCalls, 'length', CAP)), ['several_calls']],
    ['the older field', rawReply(body({ function_call: { name: 'pick', arguments: N2 } })), ['legacy_call']],
    ['bare JSON', textReply(PICK_JSON), ['printed_call']],
    [
      'fenced JSON after thinking',
      textReply(`<think>Hm.</think>\n\`\`\`json\n${PICK_JSON}\n\`\`\``),
      ['printed_call'],
    ],
    ['tagged JSON', textReply(`Sure.\n<tool_call>\n${PICK_JSON}\n</tool_call>`), ['printed_call']],
    ['content in parts', rawReply(body({ content: [{ type: 'text', text: PICK_JSON }] })), ['printed_call']],
    [
      'tags throughout',
      textReply('<tool_call><function=pick><parameter=n>2</parameter></function></tool_call>'),
      ['printed_call', 'number_string'],
    ],
  ])('%s', async (_, reply, repairs) => {
    expect(await decide(reply)).toEqual({ kind: 'call', tool: 'pick', args: { n: 2 }, repairs });
  });
});

describe('other repairs', () => {
  it.each<[string, string, object, string[]]>([
    ['status', '', {}, ['empty_arguments']],
    [
      'plant',
      '{"item":"472","tiles":"[{\\"X\\":\\"1\\",\\"y\\":2}]"}',
      { item: '472', tiles: [{ x: 1, y: 2 }] },
      ['nested_string', 'key_case', 'number_string'],
    ],
    ['plant', '{"item":"[1]","tiles":[{"x":1,"y":2}]}', { item: '[1]', tiles: [{ x: 1, y: 2 }] }, []],
    ['stop', '{"status":"DONE","sure":null}', { status: 'done' }, ['enum_case', 'null_optional']],
    ['stop', '{"status":"done","sure":"False"}', { status: 'done', sure: false }, ['boolean_string']],
  ])('%s %s', async (tool, raw, args, repairs) => {
    expect(await decide(calling(tool, raw))).toEqual({ kind: 'call', tool, args, repairs });
  });
});

describe("the model's own errors", () => {
  const malformedFinish = {
    finish_reason: 'error',
    native_finish_reason: 'MALFORMED_FUNCTION_CALL',
    message: { content: null },
  };
  it.each<[string, Reply, string]>([
    ['prose', textReply('Done!'), 'no_call'],
    ['an empty reply that finished', textReply(''), 'no_call'],
    ['a call that prose mentions', textReply(`I could send ${PICK_JSON} next.`), 'no_call'],
    [
      'a call that is only thought',
      textReply(`<think><tool_call>${PICK_JSON}</tool_call></think>No.`),
      'no_call',
    ],
    ['a cut call labelled finished', calling('pick', '{"n":', 'tool_calls', CAP), 'truncated'],
    ['a cut call that the server closed', calling('pick', N2, 'tool_calls', CAP), 'truncated'],
    ['blank arguments at the cap', calling('status', '', 'length'), 'truncated'],
    ['reasoning that took the whole budget', rawReply(body({ content: '' }, 'length', 900)), 'truncated'],
    ['broken JSON', calling('pick', '{"n":'), 'malformed'],
    ['arguments that are a list', calling('pick', '[2]'), 'malformed'],
    ['no name', calling(null, N2), 'malformed'],
    ['a malformed-call finish', rawReply({ choices: [malformedFinish] }), 'malformed'],
    ['bad output as HTTP 500', rawReply({ error: 'error parsing tool call: x' }, 500), 'malformed'],
    [
      'bad output as HTTP 400',
      rawReply({ error: { code: 'tool_use_failed', failed_generation: 'pick{n' } }, 400),
      'malformed',
    ],
    ['an undeclared tool', calling('functions.pickaxe', N2), 'unknown_tool'],
    ['blank arguments where one is needed', calling('pick', ''), 'bad_arguments'],
    [
      'an empty string for a number',
      calling('plant', '{"item":"a","tiles":[{"x":"","y":2}]}'),
      'bad_arguments',
    ],
    ['a number that would lose digits', calling('pick', '{"n":"2.00000000000000000001"}'), 'bad_arguments'],
    ['two spellings of a key', calling('pick', '{"N":3,"n":2}'), 'bad_arguments'],
  ])('%s', async (_, reply, why) => {
    expect(await decide(reply)).toMatchObject({ kind: 'invalid', why });
  });

  it('a tile given as a pair is not repaired', () => {
    expect(parseReply(toolCallAnswer('plant', { tiles: [[1, 2]] }), TOOLS)).toEqual({
      kind: 'invalid',
      why: 'bad_arguments',
      message:
        'Bad arguments for plant: item: expected string, but it is missing; tiles.0: expected object, received array.',
      repairs: [],
    });
  });
});

it("reads a baseline's answer with no repair", () => {
  expect(parseReply(toolCallAnswer('status', {}), TOOLS)).toEqual({
    kind: 'call',
    tool: 'status',
    args: {},
    repairs: [],
  });
});

it('gives a valid call or a short message, whatever arrives', () => {
  const names = fc.constantFrom('pick', 'plant', 'stop', 'status');
  const args = fc.dictionary(
    fc.constantFrom('n', 'N', 'tiles', 'status', '__proto__', 'constructor'),
    fc.jsonValue(),
  );
  const bodies = fc.oneof(
    fc.json(),
    fc.jsonValue().map((value) => JSON.stringify({ choices: [value, { message: value }], usage: value })),
    fc.jsonValue().map((value) => JSON.stringify(body({ content: value, tool_calls: value }))),
    fc.tuple(names, fc.oneof(args, fc.jsonValue())).map(([name, value]) => toolCallAnswer(name, value).body),
  );
  fc.assert(
    fc.property(bodies, (text) => {
      const decision = parseReply({ status: 200, body: text, maxTokens: CAP }, TOOLS);
      if (decision.kind === 'invalid') return decision.message.length < 600;
      return TOOLS.some(({ name, args }) => name === decision.tool && args.safeParse(decision.args).success);
    }),
    { seed: 1, numRuns: 500 },
  );
});

it('survives deep nesting', () => {
  const deep = `${'['.repeat(200_000)}${']'.repeat(200_000)}`;
  const printed = JSON.stringify(body({ content: `{"name":"pick","arguments":{"n":${deep}}}` }));
  for (const text of [printed, `{"error":${deep},"choices":[{}]}`]) {
    expect(parseReply({ status: 200, body: text, maxTokens: null }, TOOLS).kind).toBe('invalid');
  }
});
