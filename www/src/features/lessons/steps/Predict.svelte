<!-- @component A choice to make before the game is seen. It is fixed once its reply has been. -->
<script lang="ts">
  import { words } from '@/wording/course';
  import type { LessonAttempt } from '@/work/lessons/attempt.svelte';
  import Markdown from '../Markdown.svelte';
  import { type Prediction, replyTo, settlerOf } from './predictions';
  import Reply from './Reply.svelte';
  import Status from './Status.svelte';

  const { attempt, step }: { attempt: LessonAttempt; step: Prediction } = $props();

  const { text: chosen, settled } = $derived(attempt.answer);
  const reply = $derived(replyTo(step, chosen));
  const isFixed = $derived(settled && reply !== undefined);
  const isSettledLater = $derived(settlerOf(attempt.view.steps, attempt.at) >= 0);
</script>

<fieldset aria-label={words.predict.yours} disabled={isFixed}>
  {#each step.choices as { text }}
    <!-- biome-ignore lint/a11y/noLabelWithoutControl: its words are in the component. -->
    <label>
      <input
        type="radio"
        name="prediction"
        checked={text === chosen}
        onchange={() => attempt.say({ text, settled: false })}
      >
      <span dir="auto"><Markdown {text} inline /></span>
    </label>
  {/each}
</fieldset>
{#if !isFixed && isSettledLater}
  <p class="hint">{words.predict.later}</p>
{:else if !isFixed}
  <button type="button" class="button" disabled={!reply} onclick={() => attempt.say({ settled: true })}>
    {words.predict.reveal}
  </button>
{/if}
<Status news={isFixed}>
  {#if isFixed && reply}
    <Reply {...reply} />
  {/if}
</Status>

<style>
  fieldset {
    display: grid;
    gap: 6px;
    min-width: 0;
    margin: 0;
    padding: 0;
    border: 0;
  }

  label {
    display: flex;
    gap: 10px;
    align-items: center;
    padding: 9px var(--space-3);
    border: 1px solid var(--line);
    border-radius: var(--radius-control);
    overflow-wrap: anywhere;
  }

  label:has(:checked) {
    border-color: var(--ink);
    box-shadow: inset 0 0 0 1px var(--ink);
  }

  fieldset:enabled label:hover {
    background: var(--hover);
    cursor: pointer;
  }

  fieldset:disabled label:not(:has(:checked)) {
    color: var(--muted);
  }

  input {
    flex: none;
    width: 18px;
    height: 18px;
    min-height: 0;
    margin: 0;
    accent-color: var(--ink);
  }
</style>
