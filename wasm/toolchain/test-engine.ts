// Builds and runs the C++ example of docs/api.md, then the Catch2 tests.
// Arguments go to Catch2: `npm run test:engine -- '[nim]'`.
import { join } from 'node:path';
import { build } from './cmake.ts';
import { cachedTools, run } from './toolchain.ts';

const tools = cachedTools();
const folder = build({ name: 'native', tools, definitions: ['MEXPLORE_TESTS=ON'] });
run(tools, 'ctest', ['--test-dir', join(folder, 'tests'), '--output-on-failure', '--no-tests=error']);
run(tools, join(folder, 'tests', 'engine_tests'), process.argv.slice(2));
