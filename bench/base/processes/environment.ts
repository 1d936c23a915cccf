const SECRET = /KEY|TOKEN|SECRET|PASSWORD|CREDENTIAL/i;
/** These hold such a word and are no secret. The rest of the name is still looked at. */
const HARMLESS = [
  /TOKENI[SZ]|TIKTOKEN|KEYBOARD|KEYMAP|KEYWORD/gi,
  // A count of a model's tokens: MY_MAX_TOKENS, MAX_NEW_TOKENS, TOKEN_LIMIT.
  /(?<=(?:^|_)(?:MAX|MIN|NUM)_(?:[A-Z]+_)?)TOKENS(?=_|$)/gi,
  /TOKENS?(?=_(?:LIMIT|BUDGET|COUNT)$)/gi,
];
/** Variables that the user has set for their own play must not affect a game that we start. */
const OURS_TO_SET = /^(SMAPI|STARDEW_BENCH)_/i;

function looksSecret(name: string): boolean {
  return SECRET.test(HARMLESS.reduce((rest, words) => rest.replace(words, '_'), name));
}

/** What a game or an agent inherits: no variable in `keyNames`, and none that is named like a secret. */
export function withoutSecrets(env: NodeJS.ProcessEnv, keyNames: readonly string[]): NodeJS.ProcessEnv {
  // Windows ignores the case of these names.
  const keys = new Set(keyNames.map((name) => name.toUpperCase()));
  return Object.fromEntries(
    Object.entries(env).filter(
      ([name]) => !looksSecret(name) && !OURS_TO_SET.test(name) && !keys.has(name.toUpperCase()),
    ),
  );
}
