<!-- @component The faults that are in force. A click lifts one. -->
<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import { game } from '@/engine/game.svelte';
  import { allowed } from '@/features/allowed.svelte';
  import { wording } from '@/wording';
  import { send } from '@/work/editing';
  import { wordsFor } from './choices';
</script>

{#if game.faults.length > 0 && !game.over}
  <ul class={game.scenario.game} aria-label={wording.faults.inForce}>
    {#each game.faults as fault (JSON.stringify(fault))}
      {const { inForce } = $derived(wordsFor(fault))}
      <li>
        <button
          type="button"
          aria-label={wording.faults.lift(inForce)}
          title={wording.faults.lift(inForce)}
          disabled={!allowed.shows('faults')}
          onclick={() => send({ lift: fault })}
        >
          <bdi>{inForce}</bdi><X size={13} />
        </button>
      </li>
    {/each}
  </ul>
{/if}

<style>
  ul {
    position: absolute;
    top: calc(var(--stage-margin) + 34px);
    left: var(--stage-margin);
    display: grid;
    gap: var(--space-1);
    justify-items: start;
    max-height: 45%;
    overflow-y: auto;
    scrollbar-width: thin;
  }

  .flags {
    inset: calc(var(--stage-margin) + 84px) var(--stage-margin) auto auto;
    justify-items: end;
  }

  button {
    display: flex;
    gap: 6px;
    align-items: center;
    max-width: 17em;
    min-height: 26px;
    padding: 0 7px 0 10px;
    border: 1px solid var(--trouble);
    border-radius: 99px;
    outline-offset: -3px;
    background: var(--trouble-wash);
    color: var(--trouble);
    font-size: 0.78rem;
    font-variant-numeric: normal;
    font-weight: 600;
  }

  /* A lesson's own fault is only to be read. */
  button:disabled {
    opacity: 1;

    :global(svg) {
      display: none;
    }
  }

  bdi {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  /* One thin row, which covers little of a small board. */
  @container stage (width < 560px) {
    .hunt {
      top: 38px;
      display: flex;
      max-width: calc(100% - 2 * var(--stage-margin));
      scrollbar-width: none;
    }

    button {
      min-height: 24px;
      font-size: 0.7rem;
    }
  }
</style>
