/** What the watchdog and the narrowing tell the actor. */
export const NOTICES = {
  stalled: (calls: number): string =>
    `Stall warning: your last ${calls} calls changed nothing that lasts. Passing time, spent stamina and walking about are not progress. Do something else.`,
  replan:
    'Your plan has failed, so drop it. Work out from the state what the success condition still lacks, and get it with another tool or another target.',
  replanForScore:
    'Your plan has failed, so drop it. Work out from the state what would raise the score, and use another tool or another target.',
  narrowed: 'Mail is due. Your other tools come back once it is read.',
  released: 'The mail could not be read. All your tools are back: leave it, and go on with the objective.',
  unavailable: (tool: string): string => `${tool} is not available while mail is due.`,
} as const;
