import { cpSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../../site/build/files.ts';

/** Copies what a build of the site needs, so that a test may edit it. */
export function copyCheckout(checkout: string): void {
  for (const path of ['site', 'wasm', '.build/wasm', 'package.json', 'package-lock.json', 'LICENSE']) {
    cpSync(join(ROOT, path), join(checkout, path), { recursive: true });
  }
  symlinkSync(join(ROOT, 'node_modules'), join(checkout, 'node_modules'));
}
