<!-- @component Where characters are in the original, if that is not where they are in the what-if. -->
<script lang="ts">
  import { game } from '@/engine/game.svelte';
  import type { Overlay } from '@/engine/types';
  import Face from '@/features/cast/Face.svelte';
  import { camera } from '@/features/stage/camera.svelte';
  import { whatIf } from './what-if.svelte';

  const { overlay }: { overlay: Overlay } = $props();

  /** More names than this would run into each other, so faces stand for them. */
  const MOST_NAMES = 5;

  const ghosts = $derived(
    whatIf.ghosts.map(({ agent, at }) => ({
      agent,
      at: camera.toPage(at),
      size: overlay.body[1][0] * 1.7,
    })),
  );
</script>

{#each ghosts as { agent, at, size } (agent)}
  {const who = $derived(game.cast.agents[agent])}
  <div aria-hidden="true" data-ghost style:translate="{at[0]}px {at[1]}px" style:--size="{size}px">
    {#if ghosts.length <= MOST_NAMES}
      <bdi>{who?.name}</bdi>
    {:else if who}
      <span
        ><Face
          figure={who.figure}
          colour={game.cast.teams[who.team]?.colour ?? ''}
          id={agent}
          size={size * 0.6}
        /></span
      >
    {/if}
  </div>
{/each}

<style>
  span {
    display: flex;
    opacity: 0.55;
  }

  div {
    position: absolute;
    display: grid;
    place-items: center;
    top: calc(var(--size) / -2);
    left: calc(var(--size) / -2);
    width: var(--size);
    height: var(--size);
    border: 2px dashed var(--branch);
    border-radius: 50%;
    color: var(--branch);
    pointer-events: none;
  }

  bdi {
    position: absolute;
    top: 100%;
    left: 50%;
    font-size: var(--text-tiny);
    font-variant-numeric: normal;
    font-weight: 600;
    white-space: nowrap;
    translate: -50% 2px;
  }
</style>
