import type { Api } from '../../../harness/model/endpoint.js';

const AZURE = /\.(openai\.azure\.com|cognitiveservices\.azure\.com|services\.ai\.azure\.com)$/;

/** The routes that a console shows on the end of a base URL, and the API that each belongs to. */
const ROUTES: readonly (readonly [RegExp, Api])[] = [
  [/\/chat\/completions$/, 'chat'],
  [/\/responses$/, 'responses'],
  [/(?<=\/v1)\/messages$/, 'messages'],
];

/** Addresses that a vendor shows, or that its SDK takes, and that are not where its API is. */
const KNOWN: readonly { host: RegExp; shown: RegExp; path: string; api?: Api }[] = [
  { host: /^api\.anthropic\.com$/, shown: /^$/, path: '/v1', api: 'messages' },
  {
    host: /^api\.(openai\.com|x\.ai|mistral\.ai|together\.(xyz|ai)|cerebras\.ai|moonshot\.(ai|cn))$/,
    shown: /^$/,
    path: '/v1',
  },
  { host: /^openrouter\.ai$/, shown: /^(\/api|\/v1)?$/, path: '/api/v1' },
  { host: /^api\.groq\.com$/, shown: /^(\/openai|\/v1)?$/, path: '/openai/v1' },
  { host: /^api\.fireworks\.ai$/, shown: /^(\/inference|\/v1)?$/, path: '/inference/v1' },
  { host: /^generativelanguage\.googleapis\.com$/, shown: /^(\/v1beta|\/v1)?$/, path: '/v1beta/openai' },
  { host: AZURE, shown: /^(\/openai)?$/, path: '/openai/v1' },
  // Ollama's own API, which is beside its OpenAI-compatible one.
  { host: /:11434$/, shown: /^(\/api(\/chat|\/generate)?)?$/, path: '/v1' },
];

/** What is wrong with a base URL, if anything. It never quotes the URL, which may hold a secret. */
export function baseUrlProblem(text: string): string | undefined {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  if (url?.protocol !== 'http:' && url?.protocol !== 'https:') {
    return 'must be a full http or https URL, such as http://localhost:8080/v1.';
  }
  if (url.searchParams.has('api-version')) {
    return "must not have an api-version, which is of Azure's older API. End it in /openai/v1 straight after the host, and give the deployment's name as the model's id.";
  }
  if (url.username || url.password || url.search || url.hash) {
    return 'must not hold credentials, a query or a fragment, since it is stored with the run. Put the key in an environment variable.';
  }
  return undefined;
}

/** One spelling for each address, however it was pasted, and the API that it names, if it names one. */
export function readBaseUrl(text: string): { baseUrl: string; api: Api | undefined } {
  const { origin, host, pathname } = new URL(text);
  const whole = pathname.replace(/\/+$/, '');
  const [route, routeApi] = ROUTES.find(([pattern]) => pattern.test(whole)) ?? [];
  const path = route ? whole.replace(route, '') : whole;
  const known = KNOWN.find((row) => row.host.test(host) && row.shown.test(path));
  // DeepSeek, Z.ai, Moonshot, MiniMax and Azure all keep the Messages API under this name.
  const api = routeApi ?? known?.api ?? (/\/anthropic$/.test(path) ? 'messages' : undefined);
  return { baseUrl: origin + (known?.path ?? path), api };
}

export function normaliseBaseUrl(text: string): string {
  return readBaseUrl(text).baseUrl;
}
