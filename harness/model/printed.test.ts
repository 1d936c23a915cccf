import { expect, it } from 'vitest';
import { toolCallAnswer } from './completion.js';
import { printedCalls } from './printed.js';
import { parseReply, repairCall } from './reply.js';
import { TOOLS } from './testing/fixture.js';

const args = { item: "Bob's (Best) Seeds: 2", tiles: [{ x: 1, y: 2 }] };
const { item } = args;
const [json, tiles, whole] = [args, args.tiles, { name: 'plant', arguments: args }].map((value) =>
  JSON.stringify(value),
);
const python = `plant(item="${item}", tiles=[{'x': 1, 'y': 2},])`;

function decide(content: string) {
  const body = JSON.stringify({ choices: [{ finish_reason: 'stop', message: { content } }] });
  return parseReply({ status: 200, body, maxTokens: null }, TOOLS);
}

it.each(
  Object.entries({
    Hermes: `<tool_call>\n${whole}\n</tool_call>`,
    'Hermes, its closing token taken as a stop': `<tool_call>${whole}`,
    GLM: `<tool_call>plant\n<arg_key>item</arg_key>\n<arg_value>${item}</arg_value><arg_key>tiles</arg_key><arg_value>${tiles}</arg_value>\n</tool_call>`,
    'Mistral, as a list': `[TOOL_CALLS] [${whole}]`,
    'Mistral, by name': `[THINK][TOOL_CALLS]status[ARGS]{}[/THINK][TOOL_CALLS]plant[CALL_ID]a1b2c3d4e[ARGS]${json}</s>`,
    'Llama 3': `<|python_tag|>{"name": "plant", "parameters": ${json}}<|eom_id|>`,
    'Llama 4': `[${python}]`,
    LFM: `<|tool_call_start|>[${python}]<|tool_call_end|>Planting.`,
    Gemini: `\`\`\`tool_code\nprint(default_api.${python})\n\`\`\``,
    'Gemma 4': `<|tool_call>call:plant{item:<|"|>${item}<|"|>,tiles:[{x:1,y:2}]}<tool_call|>`,
    Kimi: `<|tool_calls_section_begin|><|tool_call_begin|>functions.plant:0<|tool_call_argument_begin|>${json}<|tool_call_end|>`,
    'DeepSeek R1': `<｜tool▁call▁begin｜>function<｜tool▁sep｜>plant\n\`\`\`json\n${json}\n\`\`\`<｜tool▁call▁end｜>`,
    'DeepSeek V3.1': `<｜tool▁call▁begin｜>plant<｜tool▁sep｜>${json}<｜tool▁call▁end｜>`,
    'DeepSeek V4': `<｜DSML｜tool_calls>\n<｜DSML｜invoke name="plant">\n<｜DSML｜parameter name="item" string="true">${item}</｜DSML｜parameter><｜DSML｜parameter name="tiles" string="false">${tiles}</｜DSML｜parameter></｜DSML｜invoke>`,
    MiniMax: `<minimax:tool_call><invoke name="plant"><parameter name="item">${item}</parameter><parameter name="tiles">${tiles}</parameter></invoke></minimax:tool_call>`,
    'gpt-oss': `<|channel|>commentary to=functions.plant <|constrain|>json<|message|>${json}<|call|>`,
    Command: `<|START_ACTION|>[{"tool_call_id": "0", "tool_name": "plant", "parameters": ${json}}]<|END_ACTION|>`,
    Granite: `<|tool_call|>[${whole}]`,
    Nemotron: `<TOOLCALL>[${whole}]</TOOLCALL>`,
  }),
)('a call printed as %s does is the same call', (_, content) => {
  expect(decide(content)).toMatchObject({ kind: 'call', tool: 'plant', args });
});

it.each(['<tool_call>{"name": "status"}</tool_call>', '[TOOL_CALLS][{"name": "status", "arguments": null}]'])(
  '%s is a call, as it is with no arguments in any other form',
  (content) => expect(decide(content)).toMatchObject({ kind: 'call', tool: 'status', args: {} }),
);

it.each([
  'status()',
  '{"name": "status"}',
  `I would call ${python}.`,
  'Use [TOOL_CALLS] for that.',
  '[1, 2]',
  '[status(now)]',
])('%s is no call', (content) => expect(decide(content)).toMatchObject({ why: 'no_call' }));

it.each([
  '[TOOL_CALLS]plant',
  'plant[ARGS]',
  'function<｜tool▁sep｜>plant',
  '<tool_call>plant',
  'plant</arg_value>',
  'to=functions.plant<|constrain|>json',
  'call:plant',
])('the name %s is plant', (name) => {
  expect(parseReply(toolCallAnswer(name, args), TOOLS)).toEqual({
    kind: 'call',
    tool: 'plant',
    args,
    repairs: ['polluted_name'],
  });
});

it('gets through a long run of any opening', () => {
  const openings = [
    '<tool_call>',
    '[TOOL_CALLS]',
    '[a(',
    '<invoke',
    '<|tool_call>call:a{',
    '<|"|>',
    '"',
    "'",
    ', ',
    'a ',
    ' ',
    'a',
  ];
  for (const opening of openings) {
    const text = opening.repeat(2e5 / opening.length);
    for (const content of [text, `[a(${text})]`, `<|tool_call>call:a{${text}`])
      expect(printedCalls(content).filter(({ name }) => name === 'plant')).toEqual([]);
  }
});

it.each<[string, unknown]>([
  ['Plant', { Item: item, tiles }],
  ['functions.pick', { n: '2' }],
  ['stop', { status: 'DONE', sure: null }],
  ['pick', '{"n":2}'],
  ['status', null],
])('a call to %s from outside is repaired as the same call in a reply is', (name, given) => {
  const { repairs, ...inReply } = parseReply(toolCallAnswer(name, given), TOOLS);
  expect(inReply.kind).toBe('call');
  expect(repairCall(name, given, TOOLS)).toEqual({
    ...inReply,
    repairs: repairs.filter((one) => one !== 'double_encoded'),
  });
});
