<!-- @component A button for something that cannot be undone. It asks first. -->
<script lang="ts">
  import Popover from './Popover.svelte';
  import { words } from './words';

  interface Props {
    label: string;
    question: string;
    yes: string;
    onconfirm: () => void;
  }

  const { label, question, yes, onconfirm }: Props = $props();
</script>

<div class="confirm">
  <Popover class="button quiet">
    {#snippet face()}
      {label}
    {/snippet}
    {#snippet panel(close)}
      <p role="alert">{question}</p>
      <div class="answers">
        <button type="button" class="button" onclick={close}>{words.cancel}</button>
        <button
          type="button"
          class="button primary"
          onclick={() => {
            close();
            onconfirm();
          }}
        >
          {yes}
        </button>
      </div>
    {/snippet}
  </Popover>
</div>

<style>
  .confirm > :global(button) {
    margin-inline: calc(-1 * var(--space-2));
    color: var(--muted);
    font-size: var(--text-small);
    text-decoration: underline;
    text-underline-offset: 3px;
  }

  p {
    max-width: 19rem;
    padding: var(--space-2) 10px;
  }

  .answers {
    display: flex;
    gap: var(--space-2);
    justify-content: end;
    padding: 6px;
  }
</style>
