// A program of its own, which outlives the run by a moment. Each line of its input lists what is running.
// Its input closes however the run ends, even by SIGKILL; it then ends those and removes the scratch folder.
import { rmSync } from 'node:fs';
import { createInterface } from 'node:readline';
import { Running, signalTree } from './processes.js';

let running: Running = [];
for await (const line of createInterface({ input: process.stdin })) running = Running.parse(JSON.parse(line));
for (const { pid, signal } of running) signalTree(pid, signal);
const [, , scratch] = process.argv;
if (scratch) rmSync(scratch, { recursive: true, force: true, maxRetries: 10 });
