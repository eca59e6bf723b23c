<!-- @component A character's portrait, the same as on the stage. A shape has no face, so it is shown whole. -->
<script lang="ts">
  import Figure from './Figure.svelte';
  import { figureNames, skinCount } from './figures';

  interface Props {
    figure: string;
    colour: string;
    /** The agent's id. */
    id: number;
    stunned?: boolean;
    size?: number;
  }

  const { figure, colour, id, stunned = false, size = 24 }: Props = $props();

  const STUNNED = '#B4BDD4';
</script>

{#if skinCount(figure) === 1}
  <Figure name={figure} {colour} {size} />
{:else}
  <span>
    {#if stunned && figureNames.includes(`${figure}-stunned`)}
      <Figure name="{figure}-stunned" colour={STUNNED} skin={id} crop="-15 -44 38 38" {size} />
    {:else}
      <Figure name={figure} colour={stunned ? STUNNED : colour} skin={id} crop="-19 -52 38 38" {size} />
    {/if}
  </span>
{/if}

<style>
  span {
    display: inline-flex;
    flex: none;
    overflow: hidden;
    border-radius: 50%;
    background: var(--floor);
    vertical-align: middle;
  }
</style>
