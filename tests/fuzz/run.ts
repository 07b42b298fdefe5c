// Builds the libFuzzer targets and runs them in turn: `npm run fuzz -- [SECONDS] [TARGET…]`.
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from '../../wasm/toolchain/cmake.ts';
import { cachedTools, run } from '../../wasm/toolchain/toolchain.ts';
import { claims, namedGames, rules, words } from './seeds.ts';

const joined = (pairs: string[][]): string[] => pairs.map((pair) => pair.join('@'));
const seeds: Record<string, string[]> = {
  game_text: [...namedGames, ...rules.slice(-1)].map(([game]) => game),
  position: joined([...namedGames, ...rules]),
  rule_text: joined(rules.map(([game], index) => [game, claims[index % claims.length]])),
  evaluator: joined(rules),
};

const given = process.argv.slice(2);
const seconds = given.find((arg) => /^\d+$/.test(arg)) ?? '600';
const named = given.filter((arg) => arg !== seconds);
const targets = named.length > 0 ? named : Object.keys(seeds);

const tools = cachedTools();
const folder = build({ name: 'fuzz', tools, definitions: ['MEXPLORE_FUZZ=ON'] }, targets);

const dictionary = join(folder, 'dictionary');
const seedWords = seeds.position.flatMap((seed) => seed.match(/[a-z][a-z_-]+/g) ?? []);
const escaped = (word: string): string => Buffer.from(word).toString('hex').replace(/../g, '\\x$&');
writeFileSync(
  dictionary,
  [...new Set([...words, ...seedWords])].map((word) => `"${escaped(word)}"\n`).join(''),
);

for (const target of targets) {
  const corpus = join(folder, 'corpus', target);
  mkdirSync(corpus, { recursive: true });
  seeds[target].forEach((seed, index) => writeFileSync(join(corpus, `seed-${index}`), seed));
  run(tools, join(folder, 'tests', target), [
    corpus,
    `-dict=${dictionary}`,
    `-max_total_time=${seconds}`,
    `-artifact_prefix=${corpus}-`,
    '-max_len=300',
    // Each call gets milliseconds, so an input that takes this long has a loop outside the budget.
    '-timeout=10',
    '-print_final_stats=1',
  ]);
}
