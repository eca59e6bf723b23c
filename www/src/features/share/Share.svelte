<!-- @component The Share button and its dialog. The game waits while the dialog is open. -->
<script lang="ts">
  import ShareIcon from '@lucide/svelte/icons/share';
  import { clock } from '@/engine/clock.svelte';
  import { wording } from '@/wording';
  import ShareForm from './parts/ShareForm.svelte';

  let dialog: HTMLDialogElement;
  let open = $state(false);
  let wasPlaying = false;

  function show() {
    wasPlaying = clock.playing;
    clock.pause();
    open = true;
  }

  function onclose() {
    open = false;
    if (wasPlaying) clock.play();
  }

  $effect(() => {
    if (open) dialog.showModal();
  });
</script>

<button type="button" class="button primary" aria-label={wording.share.button} onclick={show}>
  <ShareIcon size={15} /><span>{wording.share.button}</span>
</button>
<dialog bind:this={dialog} aria-label={wording.share.title} closedby="any" {onclose}>
  {#if open}
    <ShareForm close={() => dialog.close()} />
  {/if}
</dialog>

<style>
  dialog {
    width: min(30rem, 100vw - 2 * var(--space-3));
    max-width: none;
    padding: var(--space-5);
    border: 1px solid var(--line);
    border-radius: var(--radius-panel);
    background: var(--panel);
    box-shadow: var(--shadow);
    color: inherit;
  }

  dialog::backdrop {
    background: #090c1566;
  }

  @media (width < 760px), (height < 500px) {
    button {
      padding: 0;
    }

    span {
      display: none;
    }
  }
</style>
