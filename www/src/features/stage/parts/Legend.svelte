<!-- @component What each figure in this game of Capture the Flag does, in the corners that the hexagon leaves free. -->
<script lang="ts">
  import { game } from '@/engine/game.svelte';
  import Figure from '@/features/cast/Figure.svelte';
  import { wording } from '@/wording';

  const CORNERS = {
    left: ['cone', 'cube', 'sphere'],
    right: ['vip', 'referee', 'spectator', 'tetrahedron', 'resource'],
  } as const;

  /** The figures in the cast, each with its colour if only one team has it. */
  const shown = $derived.by(() => {
    const colours = new Map<string, string | undefined>();
    for (const { figure, team, kind } of game.cast.agents) {
      const colour = game.cast.teams[team]?.colour;
      colours.set(figure, colours.has(figure) && colours.get(figure) !== colour ? undefined : colour);
      if (game.scenario.types[kind]?.actions.collect !== undefined) colours.set('resource', undefined);
    }
    return colours;
  });
</script>

{#each Object.entries(CORNERS) as [corner, names] (corner)}
  <ul class={corner}>
    {#each names.filter((name) => shown.has(name)) as name (name)}
      <li>
        <Figure {name} colour={corner === 'right' ? shown.get(name) : undefined} size={17} />
        <span class="long">{wording.stage.legend[name]}</span>
        <span class="short">{wording.stage.shortLegend[name]}</span>
      </li>
    {/each}
  </ul>
{/each}

<style>
  ul {
    position: absolute;
    bottom: 64px;
    display: grid;
    gap: 6px;
    margin: 0;
    padding: 0;
    color: var(--muted);
    font-size: var(--text-small);
    pointer-events: none;
  }

  li {
    display: flex;
    gap: var(--space-2);
    align-items: center;
  }

  .left {
    left: var(--stage-margin);
  }

  .right {
    right: var(--stage-margin);
  }

  .short {
    display: none;
  }

  @container stage (width < 720px) {
    .long {
      display: none;
    }

    .short {
      display: inline;
    }
  }

  /* The bases' badges are in the lower corners. */
  @container stage (width < 560px) {
    ul {
      top: 46px;
      bottom: auto;
      gap: 1px;
      font-size: var(--text-tiny);
    }

    li {
      gap: var(--space-1);
    }

    .right li {
      flex-direction: row-reverse;
    }
  }
</style>
