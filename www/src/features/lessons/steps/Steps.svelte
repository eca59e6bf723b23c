<!-- @component The steps of the lesson as a row of numbers, with a tick for each that is done. -->
<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import Send from '@lucide/svelte/icons/send';
  import { words } from '@/wording/course';
  import { isDone } from '@/work/lessons/answers';
  import type { LessonAttempt } from '@/work/lessons/attempt.svelte';

  const { attempt, go }: { attempt: LessonAttempt; go: (at: number) => void } = $props();
</script>

<nav aria-label={words.steps}>
  <ol>
    {#each [...attempt.view.steps, undefined] as step, at}
      {const done = $derived(step && isDone(step, attempt.work))}
      {const name = $derived(step ? words.stepName(at + 1, step) : words.handIn.step)}
      <li>
        <button
          type="button"
          class={{ done }}
          title={name}
          aria-label={done ? words.done(name) : name}
          aria-current={at === attempt.at ? 'step' : undefined}
          onclick={() => go(at)}
        >
          {#if !step}
            <Send size={12} />
          {:else if done}
            <Check size={14} strokeWidth={2.6} />
          {:else}
            {at + 1}
          {/if}
        </button>
      </li>
    {/each}
  </ol>
</nav>

<style>
  ol {
    display: flex;
    flex-wrap: wrap;
    row-gap: var(--space-1);
    padding: 14px var(--inset) 10px;
  }

  li {
    display: flex;
    align-items: center;
  }

  li:not(:last-child) {
    flex: 1;

    &::after {
      content: "";
      flex: 1;
      min-width: 3px;
      border-top: 1px solid var(--line);
    }
  }

  button {
    display: grid;
    place-items: center;
    width: 1.625rem;
    height: 1.625rem;
    border: 1px solid var(--line);
    border-radius: 50%;
    color: var(--muted);
    font-size: var(--text-tiny);
    font-weight: 600;
  }

  button:hover {
    border-color: var(--stroke);
  }

  .done {
    border-color: transparent;
    background: var(--crew-wash);
    color: var(--crew);
  }

  [aria-current] {
    border-color: transparent;
    background: var(--ink);
    color: var(--panel);
  }
</style>
