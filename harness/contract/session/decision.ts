export const INVALID_KINDS = ['no_call', 'truncated', 'malformed', 'unknown_tool', 'bad_arguments'] as const;

/** What the reply parser made of an answer. `repairs` names each correction that it applied. */
export type Decision =
  | {
      readonly kind: 'call';
      readonly tool: string;
      /** Valid against the tool's schema. */
      readonly args: Record<string, unknown>;
      readonly repairs: readonly string[];
    }
  | {
      readonly kind: 'invalid';
      readonly why: (typeof INVALID_KINDS)[number];
      /** Short, and fit to show the model. */
      readonly message: string;
      readonly repairs: readonly string[];
    };
