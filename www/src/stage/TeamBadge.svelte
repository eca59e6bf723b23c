<!-- @component A team's letter on its colour. -->
<script lang="ts">
  import { game } from '../state/game.svelte';
  import { initial } from './initial';

  const { team, size = 22 }: { team: string; size?: number } = $props();

  const colour = $derived(game.cast.teams.find(({ name }) => name === team)?.colour);
</script>

<span role="img" aria-label={team} style:background={colour} style:--size="{size}px">{initial(team)}</span>

<style>
  span {
    display: inline-grid;
    flex: none;
    place-items: center;
    width: var(--size);
    height: var(--size);
    border-radius: 50%;
    color: white;
    font-size: calc(var(--size) * 0.58);
    font-weight: 700;
    line-height: 1;
  }
</style>
