<!-- @component The editor's tools, and one for each kind of agent that can be added. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { game } from '@/engine/game.svelte';
  import type { Tool } from '@/engine/generated/Tool';
  import Face from '@/features/cast/Face.svelte';
  import Figure from '@/features/cast/Figure.svelte';
  import { titled } from '@/wording';
  import { words } from '@/wording/map-editor';
  import { mapEditor } from '../map-editor.svelte';
  import { hand } from './cursor.svelte';
  import { PLAIN_TOOLS, TOOLS } from './tools';

  const { recruits } = $derived(mapEditor.blueprint);
  const { teams, types } = $derived(game.scenario);
</script>

{#snippet choice(tool: Tool, name: string, key: string, picture: Snippet)}
  <button
    type="button"
    aria-pressed={JSON.stringify(tool) === JSON.stringify(hand.tool)}
    title={key && `${name} (${key.toUpperCase()})`}
    onclick={() => hand.pick(tool)}
  >
    <span class="picture">{@render picture()}</span>{name}
  </button>
{/snippet}

<div class="toolbox">
  {#each ['build', 'things'] as const as shelf (shelf)}
    <fieldset aria-label={words.shelves[shelf]}>
      {#each PLAIN_TOOLS.filter((tool) => TOOLS[tool].shelf === shelf) as tool (tool)}
        {const { icon: Icon, letter } = TOOLS[tool]}
        {#snippet picture()}
          {#if Array.isArray(Icon)}
            <Figure name={Icon[0]} colour={Icon[1]} size={24} />
          {:else}
            <Icon size={20} />
          {/if}
        {/snippet}
        {@render choice(tool, words.tools[tool].name, letter, picture)}
      {/each}
    </fieldset>
  {/each}
  <fieldset aria-label={words.shelves.people}>
    {#each recruits as { team, kind }, id (`${team} ${kind}`)}
      {const isShared = $derived(recruits.some((other) => other.kind === kind && other.team !== team))}
      {#snippet picture()}
        <Face figure={types[kind]?.figure ?? ''} colour={teams[team]?.colour ?? ''} {id} size={26} />
      {/snippet}
      {@render choice(
        { agent: { team, kind } },
        isShared ? `${titled(kind)}, ${team}` : titled(kind),
        id < 9 ? `${id + 1}` : '',
        picture,
      )}
    {/each}
  </fieldset>
</div>

<style>
  .toolbox,
  fieldset {
    display: grid;
    gap: var(--space-1);
  }

  fieldset {
    grid-template-columns: repeat(auto-fill, minmax(max(3.3rem, 14%), 1fr));
    min-width: 0;
    margin: 0;
    padding: 0;
    border: 0;
  }

  button {
    display: grid;
    gap: 1px;
    place-content: start center;
    justify-items: center;
    padding: 5px 0;
    overflow: hidden;
    border: 1px solid transparent;
    border-radius: var(--radius-control);
    background: var(--well);
    font-size: var(--text-tiny);
    font-weight: 550;
    line-height: 1.2;
    text-align: center;
  }

  button:hover {
    border-color: var(--stroke);
  }

  button[aria-pressed="true"] {
    border-color: var(--crew);
    background: var(--crew-wash);
    box-shadow: inset 0 0 0 1px var(--crew);
  }

  .picture {
    display: grid;
    place-items: center;
    height: 27px;
  }
</style>
