// Builds each page when it is asked for, and reloads open pages when a file under site/ changes.
import { execFile } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { createServer, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { parseArgs, promisify, stripVTControlCharacters } from 'node:util';
import { watch } from 'chokidar';
import sirv from 'sirv';
import { SCRATCH, SITE } from './files.ts';
import { markup } from './html.ts';

const { port } = parseArgs({ options: { port: { type: 'string', default: '5173' } } }).values;
const OUT = join(SCRATCH, 'dev');
const RELOADER =
  "new EventSource('/changes' + new URL(document.currentScript.src).search).onmessage = () => location.reload();";
const SETTLE_MS = 100;

const listeners = new Set<ServerResponse>();
const builds = new Map<string, Promise<unknown>>();
const folders = new Set<string>();
let lastBuild: Promise<unknown> = Promise.resolve();
/** A page is told this when it is asked for, so that an edit made while it builds or loads is not missed. */
let lastEdit = Date.now();

const reload = (listener: ServerResponse) => listener.write('data: changed\n\n');

/** A process of its own, so that edits to the build itself take effect too. */
function build(name: string): Promise<unknown> {
  const args = [...process.execArgv, join(SITE, 'build/build.ts'), '--only', name, '--out', join(OUT, name)];
  const run = () => promisify(execFile)(process.execPath, args);
  lastBuild = lastBuild.then(run, run);
  builds.set(name, lastBuild);
  folders.add(join(OUT, name));
  return lastBuild;
}

async function pageHtml(name: string, file: string): Promise<string> {
  try {
    await (builds.get(name) ?? build(name));
    return readFileSync(join(OUT, name, file), 'utf8');
  } catch (error) {
    const report = stripVTControlCharacters((error as Error).message);
    console.error(report);
    return markup`<!doctype html><title>The build failed</title><pre>${report}</pre>`.markup;
  }
}

const server = createServer(async (request, response) => {
  const { pathname, searchParams } = new URL(request.url ?? '/', 'http://localhost');
  const path = pathname.replace(/\/$/, '/index.html');
  const [, name] = /^(?:\/en|\/zh)?\/([\w-]+)\.html$/.exec(path) ?? [];
  if (name) {
    const edit = lastEdit;
    const html = await pageHtml(name, path);
    response.writeHead(200, { 'content-type': 'text/html; charset=utf-8' });
    response.end(`${html}<script src="/reloader.js?edit=${edit}"></script>`);
  } else if (path === '/reloader.js') {
    response.writeHead(200, { 'content-type': 'text/javascript' }).end(RELOADER);
  } else if (path === '/changes') {
    response.writeHead(200, { 'content-type': 'text/event-stream' }).flushHeaders();
    listeners.add(response.on('close', () => listeners.delete(response)));
    if (searchParams.get('edit') !== String(lastEdit)) reload(response);
  } else {
    const folder = [...folders].find((each) => existsSync(join(each, path)));
    if (folder) sirv(folder, { dev: true })(request, response);
    else response.writeHead(404).end();
  }
});

let settling: NodeJS.Timeout | undefined;
// Node's own recursive watch loses a file that an editor saves by renaming.
const watcher = watch(SITE, { ignoreInitial: true }).on('all', () => {
  clearTimeout(settling);
  settling = setTimeout(() => {
    lastEdit = Date.now();
    builds.clear();
    listeners.forEach(reload);
  }, SETTLE_MS);
});
await new Promise<void>((resolve) => watcher.once('ready', resolve));

server.listen(Number(port), '127.0.0.1', () => {
  console.log(
    `Mexplore is at http://127.0.0.1:${(server.address() as AddressInfo).port}/ and follows your edits.`,
  );
});
