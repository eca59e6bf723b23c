<!-- @component Whose side each provider is on, and the scores that put it there. -->
<script lang="ts">
  import type { Allegiance } from '@/engine/types';
  import Figure from '@/features/cast/Figure.svelte';
  import { initial } from '@/features/cast/initial';
  import { agentNamed, colourOf } from '@/features/cast/lookup.svelte';
  import { selection } from '@/features/selection.svelte';
  import Section from '@/ui/Section.svelte';
  import { wording } from '@/wording';

  const { allegiances }: { allegiances: Allegiance[] } = $props();

  const words = wording.allegiance;
  const FIRST = 12;
  let all = $state(false);
</script>

<Section title={words.title}>
  {#snippet action()}
    <span class="scores hint" aria-hidden="true">
      {#each allegiances[0]?.scores ?? [] as [team] (team)}
        <span>{initial(team)}</span>
      {/each}
    </span>
  {/snippet}
  <ul>
    {#each all ? allegiances : allegiances.slice(0, FIRST) as {
      provider,
      scores,
      colour,
      ...sides
    } (provider)}
      {const figure = $derived(agentNamed(provider)?.figure)}
      <li>
        <button
          type="button"
          aria-pressed={selection.agent === provider}
          onclick={() => (selection.agent = selection.agent === provider ? undefined : provider)}
        >
          {#if figure}
            <Figure name={figure} colour="color-mix(in srgb, {colour} 60%, #4A5068)" size={22} />
          {/if}
          <b>{provider}</b>
          <span class="sides"
            >{words.with(sides.with)} <span class="hint">{words.against(sides.against)}</span></span
          >
          <span class="scores">
            {#each scores as [team, score] (team)}
              <span
                class={['score', { won: score > 0 }]}
                title={words.score(team, score)}
                style:--team={colourOf(team)}
              >
                {score}
              </span>
            {/each}
          </span>
        </button>
      </li>
    {/each}
  </ul>
  {#if !all && allegiances.length > FIRST}
    <button type="button" class="button" onclick={() => (all = true)}>
      {words.showAll(allegiances.length)}
    </button>
  {/if}
</Section>

<style>
  li button {
    display: flex;
    gap: var(--space-2);
    align-items: center;
    width: 100%;
    padding: 6px 0;
    border-top: 1px solid var(--line);
    font-size: var(--text-small);
  }

  b {
    flex: none;
  }

  [aria-pressed="true"] b {
    text-decoration: underline 2px;
    text-underline-offset: 3px;
  }

  .sides {
    flex: 1;
    font-weight: 550;
  }

  .scores {
    display: flex;
    gap: var(--space-1);
    font-weight: 620;
  }

  .scores span {
    width: 22px;
    line-height: 22px;
    text-align: center;
  }

  .score {
    border-radius: 6px;
    background: var(--well);
    color: var(--muted);
    transition: background 0.3s;
  }

  .won {
    background: var(--team);
    color: white;
  }
</style>
