// Loaded into a measured program, to write down what it used as it exits.
import { writeFileSync } from 'node:fs';

process.on('exit', () => writeFileSync(process.env.PERF_USAGE_FILE, JSON.stringify(process.resourceUsage())));
