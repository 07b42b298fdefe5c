// Export and import of the learner's work, from the page's footer.
import { download } from './download.ts';
import { addWork, allWork, setDamagedAside, storageTrouble } from './progress.ts';
import { readWorkFile, writeWork } from './saved-work.ts';

/** About what a browser's storage holds. */
const MOST_BYTES = 5_000_000;

const picker = document.querySelector<HTMLInputElement>('[data-import-file]');
const onClick = (action: string, handle: () => void) =>
  document.querySelector(`[data-${action}]`)?.addEventListener('click', handle);

function exportWork(): void {
  download('mexplore-work.json', new Blob([writeWork(allWork(), 2), '\n'], { type: 'application/json' }));
}

async function importWork(file: File): Promise<string> {
  if (file.size > MOST_BYTES) return 'large';
  const work = readWorkFile(new Uint8Array(await file.arrayBuffer()));
  if (typeof work === 'string') return work;
  addWork(work);
  return storageTrouble() ? 'unsaved' : 'merged';
}

function report(result: string): void {
  for (const message of document.querySelectorAll<HTMLElement>('[data-imported]')) {
    message.hidden = message.dataset.imported !== result;
  }
}

onClick('export', exportWork);
onClick('import', () => picker?.click());
onClick('set-aside', setDamagedAside);
picker?.addEventListener('change', async () => {
  const file = picker.files?.[0];
  if (!file) return;
  report(await importWork(file).catch(() => 'damaged'));
  // Or choosing the same file again would not count as a change.
  picker.value = '';
});
