<!-- @component A team's letter on its colour. -->
<script lang="ts">
  import { game } from '@/engine/game.svelte';
  import { wording } from '@/wording';
  import { initial } from './initial';

  interface Props {
    team: string;
    /** Tells one of the team's plans from the others. */
    number?: number;
    lettered?: boolean;
    size?: number;
  }

  const { team, number, lettered = true, size = 22 }: Props = $props();

  const colour = $derived(game.cast.teams.find(({ name }) => name === team)?.colour);
</script>

<span
  role="img"
  aria-label={number ? wording.plan.number(team, number) : team}
  style:--team={colour}
  style:--size="{size}px"
  >{lettered ? initial(team) : ''}{number}</span
>

<style>
  span {
    display: inline-grid;
    flex: none;
    place-items: center;
    min-width: var(--size);
    height: var(--size);
    padding-inline: 0.2em;
    border-radius: var(--size);
    background: var(--team);
    /* Black on a light colour, and otherwise white. */
    color: oklch(from var(--team) clamp(0, (0.7 - l) * 100, 1) 0 0);
    font-size: calc(var(--size) * 0.58);
    font-weight: 700;
    line-height: 1;
  }
</style>
