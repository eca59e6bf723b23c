<!-- @component One more hint each time that one is asked for. -->
<script lang="ts">
  import Lightbulb from '@lucide/svelte/icons/lightbulb';
  import { words } from '@/wording/course';
  import type { LessonAttempt } from '@/work/lessons/attempt.svelte';
  import Reply from './Reply.svelte';
  import Status from './Status.svelte';

  const { attempt, hints }: { attempt: LessonAttempt; hints: string[] } = $props();

  const shown = $derived(attempt.hints);
</script>

<Status news={shown}>
  {#each hints.slice(0, shown) as text, place}
    <Reply title={words.hint(place + 1, hints.length)} {text} />
  {/each}
</Status>
{#if shown < hints.length}
  <button type="button" class="button quiet" onclick={() => (attempt.hints += 1)}>
    <Lightbulb size={15} />{shown === 0 ? words.firstHint : words.nextHint}
  </button>
{/if}

<style>
  button {
    justify-self: start;
    margin: -6px calc(-1 * var(--space-2));
    color: var(--muted);
  }
</style>
