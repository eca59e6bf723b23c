<!-- @component What was tried, in order, and how each fared. -->
<script lang="ts">
  import CircleCheck from '@lucide/svelte/icons/circle-check';
  import CircleDashed from '@lucide/svelte/icons/circle-dashed';
  import CircleX from '@lucide/svelte/icons/circle-x';
  import type { Trial } from '@/engine/types';
  import AgentChip from '@/features/cast/AgentChip.svelte';
  import Words from '@/features/story/Words.svelte';
  import { titled } from '@/wording';
  import { words } from '@/wording/why';

  const { trials }: { trials: Trial[] } = $props();

  const ICONS = { worked: CircleCheck, failed: CircleX, open: CircleDashed };
</script>

<ol>
  {#each trials as { number, name, agents, worked, headline, detail } (number)}
    {const outcome = $derived(worked === null ? 'open' : worked ? 'worked' : 'failed')}
    {const Icon = $derived(ICONS[outcome])}
    <li class={outcome}>
      <span class="hint">{number || ''}</span>
      <div class="what">
        {#if name}
          <b>{titled(name)}</b>
        {/if}
        {#each agents as agent (agent)}
          <AgentChip name={agent} />
        {/each}
      </div>
      <Icon size={18} role="img" aria-label={words.trial[outcome]} />
      <div class="how">
        <p><Words sentence={headline} /></p>
        <p class="hint"><Words sentence={detail} /></p>
      </div>
    </li>
  {/each}
</ol>

<style>
  ol {
    display: grid;
    grid-template-columns: auto fit-content(38%) auto minmax(0, 1fr);
    gap: 2px 10px;
    margin-inline: -8px;
  }

  li {
    display: grid;
    grid-column: 1 / -1;
    grid-template-columns: subgrid;
    align-items: center;
    min-height: 44px;
    padding: 4px 8px;
    border: 1.5px solid transparent;
    border-radius: 11px;
    color: var(--muted);
  }

  .failed {
    color: var(--trouble);
  }

  .worked {
    border-color: var(--crew);
    background: var(--crew-wash);
    color: var(--crew);
  }

  .what {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-1);
  }

  .what,
  .how {
    color: var(--ink);
    font-size: var(--text-small);
    line-height: 1.3;
  }

  .how .hint {
    font-size: var(--text-tiny);
  }
</style>
