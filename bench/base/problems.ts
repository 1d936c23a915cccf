/** One thing wrong with what the user gave. */
export interface Problem {
  readonly message: string;
  readonly file?: string;
  readonly line?: number;
  readonly column?: number;
}

export function formatProblem({ file, line, column, message }: Problem): string {
  const place = [file, line, line === undefined ? undefined : column].filter((part) => part !== undefined);
  return place.length > 0 ? `${place.join(':')}: ${message}` : message;
}

/** Bad usage or input. The command line prints every problem, with no stack trace, and exits 2. */
export class InputError extends Error {
  readonly problems: readonly Problem[];

  constructor(problems: string | Problem | readonly Problem[]) {
    const list = typeof problems === 'string' ? [{ message: problems }] : [problems].flat();
    super(list.map(formatProblem).join('\n'));
    this.problems = list;
  }
}

/** Collects the problems of several checks, so that the user hears of them all at once. */
export class Problems {
  readonly #problems: Problem[] = [];

  add(problem: string | Problem): void {
    this.#problems.push(typeof problem === 'string' ? { message: problem } : problem);
  }

  /** The check's result, or undefined if it threw an `InputError`. */
  async attempt<T>(check: () => T | Promise<T>): Promise<T | undefined> {
    try {
      return await check();
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      this.#problems.push(...error.problems);
      return undefined;
    }
  }

  toError(): InputError {
    return new InputError([
      ...new Map(this.#problems.map((problem) => [formatProblem(problem), problem])).values(),
    ]);
  }

  throwIfAny(): void {
    if (this.#problems.length > 0) throw this.toError();
  }
}
