const SECRET = /KEY|TOKEN|SECRET|PASSWORD|CREDENTIAL/i;
/** Variables that the user has set for their own play must not affect a game that we start. */
const OURS_TO_SET = /^(SMAPI|STARDEW_BENCH)_/i;

/** The environment that the game inherits: no variable in `keyNames`, and none that is named like a secret. */
export function withoutSecrets(env: NodeJS.ProcessEnv, keyNames: readonly string[]): NodeJS.ProcessEnv {
  // Windows ignores the case of these names.
  const keys = new Set(keyNames.map((name) => name.toUpperCase()));
  return Object.fromEntries(
    Object.entries(env).filter(
      ([name]) => !SECRET.test(name) && !OURS_TO_SET.test(name) && !keys.has(name.toUpperCase()),
    ),
  );
}
