<!-- @component A game to be run. Its end settles the predictions that were made of it. -->
<script lang="ts">
  import FastForward from '@lucide/svelte/icons/fast-forward';
  import { untrack } from 'svelte';
  import { clock } from '@/engine/clock.svelte';
  import { game } from '@/engine/game.svelte';
  import { words } from '@/wording/course';
  import type { LessonAttempt } from '@/work/lessons/attempt.svelte';
  import { predictionsOf, settlePredictions } from './predictions';
  import Reply from './Reply.svelte';
  import RunButton from './RunButton.svelte';
  import Status from './Status.svelte';

  const { attempt }: { attempt: LessonAttempt } = $props();

  const predictions = $derived(predictionsOf(attempt));
  const settled = $derived(predictions.filter(({ settled }) => settled));
  const hasBegun = $derived(game.tick > 0);

  $effect(() => {
    if (hasBegun) untrack(() => attempt.say({ settled: true }));
  });

  $effect(() => {
    if (game.over) untrack(() => settlePredictions(attempt));
  });

  async function finish() {
    clock.pause();
    await clock.seek(Number.POSITIVE_INFINITY);
  }
</script>

<div class="actions">
  <RunButton {attempt} primary={!attempt.answer.settled} />
  {#if hasBegun && !game.over && !game.desk}
    <button type="button" class="button" onclick={finish}><FastForward size={14} />{words.run.finish}</button>
  {/if}
</div>
<Status news={settled.length}>
  {#each settled as { at, reply } (at)}
    <Reply {...reply} />
  {/each}
</Status>
