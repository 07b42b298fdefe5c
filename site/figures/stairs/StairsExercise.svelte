<!-- @component An exercise with its staircase drawn. -->
<script lang="ts">
  import Board from '../../boards/StairsBoard.svelte';
  import BoardExercise, { type ExerciseProps } from '../playing/BoardExercise.svelte';

  const exercise: ExerciseProps = $props();
</script>

<BoardExercise {...exercise} {Board} />
