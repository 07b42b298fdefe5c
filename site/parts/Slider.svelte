<!-- @component A whole number, set by dragging or one step at a time. For a `.bar` or `.row`. -->
<script lang="ts">
  interface Props {
    label: string;
    value: number;
    min: number;
    max: number;
  }

  let { label, value = $bindable(), min, max }: Props = $props();
  const id = $props.id();
</script>

<span class="slider">
  <label class="label" for={id}>{label}</label>
  <button
    type="button"
    class="chip"
    aria-label="{label} −1"
    onclick={() => (value = Math.max(min, value - 1))}
  >
    −
  </button>
  <input {id} type="range" {min} {max} bind:value />
  <button
    type="button"
    class="chip"
    aria-label="{label} +1"
    onclick={() => (value = Math.min(max, value + 1))}
  >
    +
  </button>
  <b role="status">{value}</b>
</span>

<style>
  .slider {
    display: flex;
    flex: 1 1 17rem;
    gap: 0.5rem;
    align-items: center;
  }

  input {
    flex: 1;
    width: 3rem;
    height: 2rem;
  }

  b {
    min-width: 2.2ch;
    margin-right: 0.5rem;
    font-variant-numeric: tabular-nums;
  }
</style>
