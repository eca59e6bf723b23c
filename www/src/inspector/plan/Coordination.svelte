<!-- @component Names a team's way to coordinate and counts its messages. It opens to switch the way. -->
<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import ChevronDown from '@lucide/svelte/icons/chevron-down';
  import Entry from '../../controls/Entry.svelte';
  import Popover from '../../controls/Popover.svelte';
  import Problems from '../../controls/Problems.svelte';
  import { change } from '../../core/changes';
  import type { Problem } from '../../core/types';
  import { clock } from '../../state/clock.svelte';
  import { tryEdit } from '../../state/editing';
  import { game } from '../../state/game.svelte';
  import { wording } from '../../wording';

  interface Props {
    team: string;
    /** Given while the team has a coordinator. */
    messages?: number;
    /** Keeps the restless count off the button, where there is no other team's to compare it with. */
    calm: boolean;
  }

  const { team, messages, calm }: Props = $props();

  const words = wording.coordination;
  const settings = $derived(game.scenario.teams[team]);
  let problems = $state<Problem[]>([]);
  let editedAt = $state<number>();

  function set(key: string, value: string | number) {
    problems = tryEdit(change(['teams', team, key], value));
    editedAt = problems.length === 0 ? game.tick : undefined;
  }

  /** The core's numbers have single precision. */
  const tidy = (number: number) => Number(number.toPrecision(6));
</script>

{#if settings}
  {const { coordination, message_delay, message_loss } = $derived(settings)}
  <div class="switch">
    <Popover class={['button', { quiet: coordination !== 'solo' }]} title={words.of(team)}>
      {#snippet face()}
        <span class="unseen">{words.of(team)}:</span>
        {#if calm}
          <span class="hint caption" aria-hidden="true">{words.label}</span>
        {:else if messages !== undefined}
          <span class="hint count">{words.messages(messages)}</span>
        {/if}
        {words.ways[coordination].name}
        <ChevronDown size={14} />
      {/snippet}
      {#snippet panel(close)}
        <div class="panel">
          <h3 class="hint">{words.of(team)}</h3>
          {#each Object.entries(words.ways) as [way, { name, meaning }] (way)}
            <button
              type="button"
              class="item"
              aria-pressed={way === coordination}
              onclick={() => {
                if (way !== coordination) set('coordination', way);
                // The panel hides the plan, which is about to change.
                if (clock.playing && problems.length === 0) close();
              }}
            >
              <span><b>{name}</b> <span class="hint">{meaning}</span></span>
              <Check size={16} />
            </button>
          {/each}
          {#if coordination !== 'solo'}
            <div class="channel">
              <Entry
                label={words.delay}
                value={tidy(message_delay)}
                min="0"
                step="any"
                onenter={(seconds) => set('message_delay', Number(seconds))}
              />
              <Entry
                label={words.loss}
                value={tidy(message_loss * 100)}
                min="0"
                max="100"
                step="any"
                onenter={(percent) => set('message_loss', tidy(Number(percent) / 100))}
              />
              <p class="hint"><b class="count">{words.messages(messages ?? 0)}</b> {words.counted}</p>
            </div>
          {/if}
          <Problems {problems} />
          {#if editedAt === game.tick && !clock.playing}
            <p class="hint waiting" role="status">{wording.agent.waiting}</p>
          {/if}
        </div>
      {/snippet}
    </Popover>
  </div>
{/if}

<style>
  .switch > :global(button) {
    height: 28px;
    padding-inline: var(--space-2) var(--space-1);
    font-size: var(--text-small);
  }

  .count {
    font-variant-numeric: tabular-nums;
  }

  .panel {
    max-width: 23rem;
  }

  h3,
  .waiting {
    padding: 6px 10px;
  }

  .item > span {
    display: grid;
    flex: 1;
  }

  .item[aria-pressed="false"] :global(svg) {
    visibility: hidden;
  }

  .channel {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: var(--space-2);
    margin-top: 6px;
    padding: 10px 10px 6px;
    border-top: 1px solid var(--line);
  }

  .channel p {
    grid-column: 1 / -1;
  }

  @media (width < 760px) {
    .caption {
      display: none;
    }
  }
</style>
