<!-- @component That the browser has refused to keep some work, and the way to take it along. -->
<script lang="ts">
  import Download from '@lucide/svelte/icons/download';
  import { download } from '@/platform/download';
  import { isBlocked } from '@/platform/storage';
  import { wording } from '@/wording';
  import { enterPage } from '@/work/address';
  import { packAll } from '@/work/bundle';
  import { work } from '@/work/current.svelte';
  import { route } from '@/work/route.svelte';
  import { store } from '@/work/store.svelte';

  const words = wording.notKept;

  function save() {
    work.save();
    download(words.fileName, packAll());
  }
</script>

{#if store.hasRefused}
  {const title = isBlocked() ? words.blocked : words.full}
  <section aria-label={title}>
    <p role="status"><b>{title}.</b> {words.advice}</p>
    <button type="button" class="button" onclick={save}><Download size={14} />{words.download}</button>
    {#if !isBlocked() && route.page !== 'work'}
      <button type="button" class="button" onclick={() => enterPage('work')}>{words.makeRoom}</button>
    {/if}
  </section>
{/if}

<style>
  section {
    --control-height: 1.875rem;
    display: flex;
    flex: none;
    flex-wrap: wrap;
    gap: var(--space-2);
    padding: var(--space-3) var(--space-4);
    border-radius: var(--radius-panel);
    background: var(--trouble-wash);
    font-size: var(--text-small);
  }

  p {
    flex-basis: 100%;
  }
</style>
