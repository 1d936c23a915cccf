// Writes the mod's protocol records from the schemas in harness/contract/protocol.

import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { packagePath } from '../dist/bench/base/paths.js';
import { GENERATED_FOLDER, generateProtocol } from '../dist/bench/world/codegen/protocol.js';

const files = generateProtocol();
rmSync(packagePath(GENERATED_FOLDER), { recursive: true, force: true });
mkdirSync(packagePath(GENERATED_FOLDER));
for (const [name, text] of Object.entries(files)) writeFileSync(packagePath(GENERATED_FOLDER, name), text);
console.log(`Wrote ${Object.keys(files).join(', ')} in ${GENERATED_FOLDER}.`);
