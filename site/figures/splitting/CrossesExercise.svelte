<!-- @component An exercise with its row of squares drawn. -->
<script lang="ts">
  import Board from '../../boards/CrossesBoard.svelte';
  import BoardExercise, { type ExerciseProps } from '../playing/BoardExercise.svelte';

  const exercise: ExerciseProps = $props();
</script>

<BoardExercise {...exercise} {Board} />
