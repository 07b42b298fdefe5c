import { onMount } from 'svelte';
import type { Lab } from './lab.svelte.ts';
import { LIMITS, OPENING, readLink, writeLink, type Damage } from './link.ts';

/** Safari refuses more than about three changes of address a second. */
const SETTLE_MS = 350;

/** Keeps the Lab and the page's address in step. Following a link makes a history entry, so Back undoes it. */
export function useAddress(lab: Lab) {
  let damage = $state.raw<Damage[]>([]);
  let opening = $state(false);
  const link = $derived(writeLink(lab.shared));
  const fits = $derived(link.length <= LIMITS.link);
  /** The state that the address already stands for, however it spells it. */
  let addressed = writeLink(OPENING);

  function write() {
    if (!opening && fits) history.replaceState(null, '', `#${(addressed = link)}`);
  }

  const catchUp = () => link !== addressed && write();

  async function follow() {
    const hash = location.hash.slice(1);
    // The frame's skip link.
    if (document.getElementById(hash)) return write();
    const read = readLink(hash);
    [damage, opening] = [read.damage, true];
    if (await lab.open(read.settings)) [addressed, opening] = [writeLink(read.settings), false];
  }

  onMount(() => {
    if (location.hash) void follow();
    const mounted = new AbortController();
    addEventListener('hashchange', follow, mounted);
    // Before a click can leave the page.
    addEventListener('click', catchUp, { capture: true, signal: mounted.signal });
    return () => mounted.abort();
  });

  $effect(() => {
    void [link, opening];
    const settling = setTimeout(catchUp, SETTLE_MS);
    return () => clearTimeout(settling);
  });

  return {
    get link() {
      return link;
    },
    get fits() {
      return fits;
    },
    get damage() {
      return damage;
    },
    /** A link is being opened, and the panels still show what came before. */
    get opening() {
      return opening;
    },
  };
}
