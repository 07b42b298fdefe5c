<!-- @component Values in braces, and their mex as the engine gave it. `partial` says that there are more. -->
<script lang="ts">
  import Value from './Value.svelte';

  type Worth = bigint | number | null;

  const { values, mex, partial = false }: { values: Worth[]; mex: Worth; partial?: boolean } = $props();
</script>

mex &#123;
{#each values as value, index (index)}{index > 0 ? ' ' : ''}<Value {value} />{/each}
{partial ? '… ' : ''}&#125; <span>= <Value value={mex} /></span>

<style>
  /* Where the line wraps, the result keeps its equals sign. */
  span {
    display: inline-block;
  }
</style>
