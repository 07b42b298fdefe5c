<!-- @component A token on a graph, played against the computer under an ending that can be switched. -->
<script lang="ts">
  import type { Play as Ending } from '../../../wasm/api/types.ts';
  import TokenGraph from '../../boards/graphs/TokenGraph.svelte';
  import Play from '../../parts/play/Play.svelte';
  import { useStrings } from '../../runtime/host.ts';
  import EndingSwitch from './EndingSwitch.svelte';
  import strings from './strings.ts';

  let { game, position, columns }: { game: string; position: string; columns: number[][] } = $props();
  const t = useStrings(strings);
  let play: Ending = $state('misere');
</script>

<Play {game} {position} {play}>
  {#snippet controls()}
    <EndingSwitch plays={['normal', 'misere', 'sj']} bind:play />
    <label class="row">
      <span class="label">{t.start}</span>
      <select class="input" bind:value={position}>
        {#each columns.flat().map(String).toSorted() as vertex (vertex)}<option>{vertex}</option>{/each}
      </select>
    </label>
  {/snippet}
  {#snippet board({ turn, active, move })}
    <div class="stage">
      <TokenGraph {game} position={turn.readAs.position ?? ''} {columns} move={active ? move : undefined} />
    </div>
  {/snippet}
</Play>
