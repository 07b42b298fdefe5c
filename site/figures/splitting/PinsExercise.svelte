<!-- @component An exercise with its pins drawn. -->
<script lang="ts">
  import Board from '../../boards/PinsBoard.svelte';
  import BoardExercise, { type ExerciseProps } from '../playing/BoardExercise.svelte';

  const exercise: ExerciseProps = $props();
</script>

<BoardExercise {...exercise} {Board} />
