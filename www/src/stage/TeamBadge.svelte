<!-- @component A team's letter on its colour. -->
<script lang="ts">
  import { game } from '../state/game.svelte';
  import { initial } from './initial';

  const { team, size = 22 }: { team: string; size?: number } = $props();

  const colour = $derived(game.cast.teams.find(({ name }) => name === team)?.colour);
</script>

<span role="img" aria-label={team} style:--team={colour} style:--size="{size}px">{initial(team)}</span>

<style>
  span {
    display: inline-grid;
    flex: none;
    place-items: center;
    width: var(--size);
    height: var(--size);
    border-radius: 50%;
    background: var(--team);
    /* Black on a light colour, and otherwise white. */
    color: oklch(from var(--team) clamp(0, (0.7 - l) * 100, 1) 0 0);
    font-size: calc(var(--size) * 0.58);
    font-weight: 700;
    line-height: 1;
  }
</style>
