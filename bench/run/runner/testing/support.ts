// A scripted player behind a loopback endpoint, and a small suite for it to play.

import { sum } from '../../../../harness/base/collections.js';
import { type Received, type Reply, toolCallReply } from '../../../../harness/model/testing/endpoint.js';
import { draw } from '../../../base/random.js';
import type { Episode } from '../../../judge/score/episode.js';
import type { TraceEvent } from '../../../judge/trace/events.js';
import { readTrace } from '../../../judge/trace/file.js';
import { PLANT_ROW, type Project, ROW } from '../../../testing/cli.js';

/** US dollars for a reply. */
export const FEE = 0.01;

/** Each has its own objective, so that within a trial no two requests are alike. */
export function writeSuite(project: Project, count: number, changes: object = {}): void {
  for (let number = 1; number <= count; number++) {
    const objective = `${PLANT_ROW.objective} This is field ${number}.`;
    project.write(`suite/field-${number}.yaml`, { ...PLANT_ROW, objective, ...changes });
  }
}

export function runArgs(url: string, models: string, out: string, ...more: string[]): string[] {
  const trials = more.includes('--trials') ? [] : ['--trials', '1'];
  return [
    'run',
    '--models',
    models,
    '--scenarios',
    'suite',
    '--base-url',
    url,
    '--out',
    out,
    ...trials,
    ...more,
  ];
}

export function questionOf({ body, texts }: Received): string {
  return [body.model, ...texts].join('\n');
}

/** Plants `perCall` tiles a call, and so is verified in five calls unless told otherwise. */
export function plant(
  request: Received,
  billing: Parameters<typeof toolCallReply>[2] = { cost: FEE },
  perCall = 1,
): Reply {
  const planted = Number(/plantedCrops = (\d+)/.exec(request.texts.at(-1) ?? '')?.[1]);
  return toolCallReply(
    'plant',
    { item: 'Parsnip Seeds', tiles: ROW.slice(planted, planted + perCall) },
    billing,
  );
}

/** Wins, wastes calls or lies, by the question alone: a wrong replay would change what it scores. */
export function playUnevenly(request: Received): Reply {
  const luck = draw(1, questionOf(request));
  if (luck < 0.08) return toolCallReply('stop', { status: 'done' }, { cost: FEE });
  return luck < 0.25 ? toolCallReply('wait', { minutes: 10 }, { cost: FEE }) : plant(request);
}

/** What must not depend on kills and outages. */
export function playOf(episodes: readonly Episode[]): object[] {
  return episodes.map(({ model, scenario, trial, outcome, ending, calls, wastedCalls, classes }) => ({
    model,
    scenario,
    trial,
    outcome,
    ending,
    calls,
    wastedCalls,
    classes,
  }));
}

/** Leaves out a torn last line. */
export function wholeTraces(project: Project, run: string): (readonly TraceEvent[])[] {
  return project.traceFiles(run).map((file) => readTrace(project.path(file)).events);
}

/** As `questionOf` gives them, the questions whose reply is on disk. */
export function answeredQuestions(project: Project, run: string): Set<string> {
  const answered = new Set<string>();
  for (const events of wholeTraces(project, run)) {
    const asked = { model: '', system: '', user: '' };
    for (const event of events) {
      if (event.type === 'take') asked.model = event.model;
      if (event.type === 'prompt') asked.system = event.system;
      if (event.type === 'request') asked.user = event.user;
      if (event.type === 'reply' && event.accepted) answered.add(Object.values(asked).join('\n'));
    }
  }
  return answered;
}

export function totalOf(
  project: Project,
  run: string,
  field: 'costUsd' | 'requests' | 'unpricedCalls' | 'verified',
): number {
  return sum(project.summary(run).models, (model) => model[field] ?? 0);
}

/** The arguments of the command that a stopped run printed. */
export function printedCommand(stderr: string): string[] {
  const [, command = ''] = /^ {2}bench (run --resume .*)$/m.exec(stderr) ?? [];
  return [...command.matchAll(/(["'])(.*?)\1|\S+/g)].map(([word, , quoted]) => quoted ?? word);
}

interface Gate {
  readonly opened: Promise<void>;
  open(): void;
}

/** Orders a test's events without a clock. */
export function gate(): Gate {
  let open = (): void => {};
  const opened = new Promise<void>((resolve) => {
    open = resolve;
  });
  return { opened, open };
}
