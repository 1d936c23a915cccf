import { expect, test } from 'vitest';
import { withoutSecrets } from './environment.js';

test('a name that only counts tokens is no secret, and one that also names a key is', () => {
  const plain = [
    'TOKENIZERS_PARALLELISM',
    'MY_MAX_TOKENS',
    'max_new_tokens',
    'TOKEN_LIMIT',
    'TIKTOKEN_CACHE_DIR',
  ];
  const secret = [
    'HF_TOKEN',
    'API_TOKENS',
    'ADMIN_TOKENS',
    'MYAPIKEY',
    'TOKENIZER_KEY',
    'MAX_TOKENS_SECRET',
    'PASS',
  ];
  const env = Object.fromEntries([...plain, ...secret].map((name) => [name, '1']));
  expect(Object.keys(withoutSecrets(env, ['pass']))).toEqual(plain);
});
