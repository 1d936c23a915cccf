/** A call got no reply of the model's own. It is never the model's failure. */
export class ProviderError extends Error {
  override readonly name = 'ProviderError';
  /** Whether the model is stopped for the rest of the run, rather than this one call lost. */
  readonly fatal: boolean;

  constructor(message: string, fatal: boolean) {
    super(message);
    this.fatal = fatal;
  }
}
