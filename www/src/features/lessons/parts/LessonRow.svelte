<!-- @component One lesson of the list, with how far the student has come. -->
<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import FileText from '@lucide/svelte/icons/file-text';
  import Trophy from '@lucide/svelte/icons/trophy';
  import { words } from '@/wording/course';
  import { isDone, NO_ANSWERS, ownAnswers } from '@/work/lessons/answers';
  import { LessonAttempt } from '@/work/lessons/attempt.svelte';
  import { type Source, viewOf } from '@/work/lessons/library';

  const { source }: { source: Source } = $props();

  const view = $derived(viewOf(source));
  const work = $derived(ownAnswers(source)?.[1] ?? NO_ANSWERS);
  const done = $derived(view.steps.filter((step) => isDone(step, work)).length);
  const isComplete = $derived(done === view.steps.length);
  const number = $derived(source.id?.match(/-(\d+)@/)?.[1]);
</script>

<li>
  <button
    type="button"
    class={['item', { begun: done > 0, complete: isComplete }]}
    onclick={() => LessonAttempt.begin(source)}
  >
    <span class="number">
      {#if number}
        {number}
      {:else if source.id}
        <Trophy size={15} />
      {:else}
        <FileText size={15} />
      {/if}
    </span>
    <span class="name"><b>{view.title}</b> <span class="hint">{view.about}</span></span>
    <span class="hint progress">
      {#if isComplete}
        <Check size={15} />
      {/if}
      {words.list.progress(done, view.steps.length)}
    </span>
  </button>
</li>

<style>
  button {
    gap: var(--space-3);
    padding: var(--space-2) var(--space-3);
  }

  .number {
    display: grid;
    flex: none;
    place-items: center;
    width: 2rem;
    height: 2rem;
    border-radius: 50%;
    background: var(--hover);
    font-weight: 650;
  }

  .begun .number {
    background: var(--crew-wash);
    color: var(--crew);
  }

  .complete .number {
    background: var(--crew);
    color: var(--panel);
  }

  .name {
    display: grid;
    flex: 1;
    line-height: 1.35;
  }

  b {
    font-size: 0.9375rem;
  }

  .progress {
    display: flex;
    flex: none;
    gap: var(--space-1);
    align-items: center;
  }

  .begun .progress {
    color: var(--ink);
    font-weight: 570;
  }
</style>
