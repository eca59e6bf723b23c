<!-- @component The teacher's own Moodle worksheet or Canvas gradebook, with the marks as they are now. -->
<script lang="ts">
  import Download from '@lucide/svelte/icons/download';
  import TriangleAlert from '@lucide/svelte/icons/triangle-alert';
  import X from '@lucide/svelte/icons/x';
  import type { Platforms } from '@/engine/platforms';
  import { attempt, problemsOf } from '@/engine/problems';
  import type { Award } from '@/engine/types';
  import { download } from '@/platform/download';
  import Choice from '@/ui/Choice.svelte';
  import Problems from '@/ui/Problems.svelte';
  import { words as marking } from '@/wording/marking';

  interface Props {
    name: string;
    bytes: Uint8Array;
    awards: Award[];
    /** The lesson's. */
    title: string;
    platforms: Platforms;
    onclose: () => void;
  }

  const { name, bytes, awards, title, platforms, onclose }: Props = $props();

  const words = marking.worksheet;

  /** Empty for the one with the lesson's title. */
  let column = $state('');

  const assignments = $derived.by(() => {
    let found: string[] = [];
    attempt(() => (found = platforms.assignmentsIn(bytes)));
    return found;
  });
  const { filled, problems } = $derived.by(() => {
    try {
      return { filled: platforms.fillWorksheet(bytes, awards, title, column || undefined), problems: [] };
    } catch (error) {
      return { filled: undefined, problems: problemsOf(error) };
    }
  });
</script>

<section aria-label={words.region}>
  <header>
    <h3 dir="auto">{name}</h3>
    <button type="button" class="button quiet icon" aria-label={words.close} onclick={onclose}>
      <X size={15} />
    </button>
  </header>
  {#if assignments.length > 1}
    <Choice
      label={words.column}
      value={column}
      options={['', ...assignments]}
      show={(heading) => heading || words.byTitle}
      onpick={(heading) => (column = heading)}
    />
  {/if}
  <Problems {problems} />
  {#if filled}
    {const csv = $derived(filled[0])}
    <p role="status">{filled[1]}</p>
    {#each filled[2] as warning}
      <p class="warning"><TriangleAlert size={14} />{warning}</p>
    {/each}
    <button type="button" class="button primary" onclick={() => download(words.fileName(name), csv)}>
      <Download size={14} />{words.download}
    </button>
  {/if}
</section>

<style>
  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-2);
    justify-items: start;
    overflow-wrap: anywhere;
  }

  header {
    --control-height: 28px;
    display: flex;
    align-items: center;
    justify-content: space-between;
    width: 100%;
  }

  .warning {
    display: flex;
    gap: 6px;
    font-size: var(--text-small);
  }

  .warning :global(svg) {
    margin-top: 2px;
    color: var(--gold);
  }
</style>
