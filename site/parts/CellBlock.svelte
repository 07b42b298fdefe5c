<!-- @component A stretch of a long row. Out of view it is not laid out, and follows `row` only once typing pauses. -->
<script lang="ts" module>
  /** Cells in a block. The style below counts on it. */
  export const BLOCK = 25;
</script>

<script lang="ts" generics="Row">
  import { untrack, type Snippet } from 'svelte';

  const { row, index, children }: { row: Row; index: number; children: Snippet<[Row]> } = $props();
  const PAUSE_MS = 100;
  /** Blocks catch up one by one, so that the next key never waits for all of them. */
  const STAGGER_MS = 5;

  // State, not $derived: Svelte visits everything below a derived value whenever its inputs stir.
  let shown = $state.raw(untrack(() => row));
  let inView = $state(true);

  $effect.pre(() => {
    const latest = row;
    const catchUp = () => (shown = latest);
    if (inView) return void catchUp();
    const timer = setTimeout(catchUp, PAUSE_MS + index * STAGGER_MS);
    return () => clearTimeout(timer);
  });

  function watch(element: Element) {
    const observer = new IntersectionObserver((seen) => (inView = seen.at(-1)?.isIntersecting ?? true));
    observer.observe(element);
    return () => observer.disconnect();
  }
</script>

<span {@attach watch}>{@render children(shown)}</span>

<style>
  /* The padding holds the heaps' numbers and the selection's ring, which would otherwise be clipped. */
  span {
    display: flex;
    flex: none;
    gap: inherit;
    box-sizing: content-box;
    margin: -0.375em -0.375em -1.6em;
    padding: 0.375em 0.375em 1.6em;
    content-visibility: auto;
    contain-intrinsic-size: calc(25 * 2.875em - 0.375em) 2.75em;
  }
</style>
