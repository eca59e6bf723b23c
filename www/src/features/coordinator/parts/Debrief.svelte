<!-- @component The user's choice beside ARA's, and how each turns out from the same state. -->
<script lang="ts">
  import { clock } from '@/engine/clock.svelte';
  import { game } from '@/engine/game.svelte';
  import type { Attempt, Debrief } from '@/engine/types';
  import Sentences from '@/features/story/Sentences.svelte';
  import Words from '@/features/story/Words.svelte';
  import { titled, wording } from '@/wording';
  import { seat } from '../coordinator.svelte';

  /** Undefined while the two are still being played. */
  const { debrief }: { debrief?: Debrief } = $props();

  const words = wording.desk;
</script>

{#snippet choice(title: string, { skeleton, seats, outcome }: Attempt, dashed: boolean)}
  <section aria-label={title}>
    <div>
      <h4 class={['hint', { dashed }]}>{title}</h4>
      <b>{skeleton === null ? words.postpone : titled(skeleton)}</b>
    </div>
    <ul>
      {#each seats as { task, agent, score } (task)}
        <li><i>{task}</i><b>{agent}</b><span class="hint">{score.toFixed(2)}</span></li>
      {/each}
    </ul>
    <Sentences sentences={outcome} />
  </section>
{/snippet}

{#if debrief}
  <h3 tabindex="-1" {@attach (heading) => heading.focus({ preventScroll: true })}>
    <Words sentence={debrief.verdict} />
  </h3>
  <div class="choices">
    {@render choice(words.yours, debrief.yours, false)}
    {@render choice(words.aras, debrief.aras, true)}
  </div>
  <div class="buttons">
    <button type="button" class="button primary" onclick={() => seat.carryOn()}>{words.carryOn}</button>
    <button type="button" class="button" disabled={clock.playing || game.over} onclick={() => clock.play()}>
      {words.watch}
    </button>
    <button type="button" class="button" onclick={() => seat.chooseAgain()}>{words.chooseAgain}</button>
  </div>
  <p class="hint">{words.debriefMeaning}</p>
{:else}
  <p class="hint" role="status">{words.playingBoth}</p>
{/if}

<style>
  h3 {
    outline: none;
    font-size: var(--text-large);
    line-height: 1.25;
  }

  .choices {
    display: grid;
    grid-template: repeat(3, auto) / repeat(2, minmax(0, 1fr));
    gap: var(--space-2);
  }

  section {
    display: grid;
    grid-row: span 3;
    grid-template-rows: subgrid;
    grid-template-columns: minmax(0, 1fr);
    padding: 10px var(--space-3) var(--space-1);
    border-radius: var(--radius-control);
    background: var(--well);
  }

  h4 {
    margin: 0;
    font-weight: 600;
  }

  .dashed {
    color: var(--branch);
  }

  li {
    display: flex;
    gap: 6px;
    font-size: var(--text-small);
  }

  i {
    flex: 1;
  }

  span {
    flex: none;
    font-variant-numeric: tabular-nums;
  }

  .buttons {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-2);
  }
</style>
