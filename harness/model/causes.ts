// How providers word each cause of an error. Each pattern is searched for in the error's codes, message and details.

const anyOf = (...patterns: RegExp[]): RegExp =>
  new RegExp(patterns.map(({ source }) => source).join('|'), 'i');

export const WORDING = {
  /** A limit by the minute that uses the words of a spent account. */
  throttleInDisguise: anyOf(
    /error-code#(token|rate)-limit|Throttling\.(Allocation|Rate)Quota|(?<!free )allocated quota exceeded/, // Alibaba
  ),
  noCredit: anyOf(
    /insufficient_quota|billing_hard_limit|billing_not_active/, // OpenAI
    /credit.balance|billing_error/, // Anthropic
    /insufficient.(credit|balance|funds)|余额不足/,
    /exceeded_current_quota_error/, // Moonshot
    /arrearage|free allocated quota exceeded|FreeTierOnly/, // Alibaba
    /(used|exhausted) all available credits/, // xAI
    /credits (are|have been) (depleted|exhausted)/, // Google
  ),
  /** A limit on spending that the account's owner or its tier has set. */
  spentBudget: anyOf(
    /spend(ing)?.(limit|cap)/,
    /budget_exceeded|budget has been exceeded|ExceededBudget|(exceeded|crossed) .{0,20}budget\b/, // LiteLLM
    /specified (workspace )?API usage limits/, // Anthropic
    /key limit exceeded/, // OpenRouter
  ),
  /** Google asks for a wait of seconds even when the quota that ran out is a day's. */
  dailyQuotaId: /quotaId\W+\w*PerDay/i,
  daily: anyOf(/per.?day|daily|\b[RT]PD\b|每日|今日/),
  /** A plan's allowance for some hours, a week or a month. */
  usageCap: anyOf(
    /usage.limit|(per|\/) ?(week|month)|(weekly|monthly)\b.{0,30}(limit|quota)|使用上限|额度已用/,
  ),
  byTheMinute: anyOf(/per.?(min|sec)|\b[RT]P[MS]\b/),
  badKey: anyOf(
    /invalid.(x.)?api.key|api.key (is )?(not valid|invalid|expired)|incorrect api key|authentication_error/,
  ),
  noModel: anyOf(
    /model_not_found|(unknown|invalid|not a valid) model|model .{0,120}(not found|not exist)/,
    /not_found_error model:/, // Anthropic
    /DeploymentNotFound/, // Azure
  ),
  noRoute: anyOf(/unexpected endpoint or method|404.not.found|unknown (url|endpoint|route)|invalid url/),
  moderated: anyOf(
    /moderation|flagged|guardrail|content.(filter|policy|management)|(bio|cyber)_policy/,
    /data_?inspection_?failed|inappropriate content/, // Alibaba
    /content exists risk/, // DeepSeek
    /considered high risk/, // Moonshot
    /(unsafe or )?sensitive content|new_sensitive|敏感内容/, // Z.ai, MiniMax
  ),
  tooLong: anyOf(
    /context.(length|size|window)|too many tokens|(prompt|input) (is )?too long/,
    /input token count.{0,40}exceeds/, // Google
    /maximum prompt length/, // xAI
    /reduce the length of the messages/, // Groq
    /exceeded model token limit/, // Moonshot
    /range of input length/, // Alibaba
    /prompt exceeds max length/, // Z.ai
  ),
  noTools: anyOf(/--jinja|--enable-auto-tool-choice|not support (tools|function call)|support tool use/),
  noPictures: anyOf(
    /support (image|vision)|image input is not supported|not a multimodal model|unknown variant .image_url/,
  ),
} as const;

/** What a rejected request mentions, and the setting to change. The first match applies. */
export const ADVICE: readonly (readonly [RegExp, string])[] = [
  [/v1\/responses|responses API/i, 'Set api: responses (or, for tools on chat completions, reasoning: none)'],
  [/use .?max_completion_tokens/i, 'Set maxTokensParameter: max_completion_tokens'],
  [/tool.choice/i, 'Set toolChoice: auto'],
  [
    /adaptive thinking|thinking\.type/i,
    'Change reasoning (older models take a number of tokens, and newer ones an effort)',
  ],
  [
    /reasoning|thinking|effort/i,
    'Change reasoning (some models take tools only with api: responses, or reasoning: none)',
  ],
  [/max_(completion_|output_)?tokens/i, 'Change maxTokens or maxTokensParameter'],
  [/temperature/i, 'Change temperature (null leaves it out)'],
  [/no (allowed providers|endpoints)/i, 'Check the id, provider, temperature and reasoning'],
];

const TWINS: readonly (readonly [RegExp, number])[] = [
  [/rate.?limit|too many requests/i, 429],
  [WORDING.noRoute, 404],
  [WORDING.noModel, 404],
  [WORDING.badKey, 401],
  [WORDING.moderated, 400],
  [WORDING.tooLong, 400],
  [/invalid_(request|prompt|image)/i, 400],
];

/** The status that an error inside HTTP 200 would have had. One that says nothing known is an outage. */
export function impliedStatus(text: string): number {
  return TWINS.find(([pattern]) => pattern.test(text))?.[1] ?? 502;
}
