<!-- @component Names a team's way to coordinate and counts its messages. It opens to switch the way. -->
<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import ChevronDown from '@lucide/svelte/icons/chevron-down';
  import { change } from '@/engine/changes';
  import { clock } from '@/engine/clock.svelte';
  import { game } from '@/engine/game.svelte';
  import type { Problem } from '@/engine/types';
  import { allowed } from '@/features/allowed.svelte';
  import EditorLink from '@/features/settings/EditorLink.svelte';
  import { offerOf, offersAt } from '@/features/settings/schema';
  import Popover from '@/ui/Popover.svelte';
  import Problems from '@/ui/Problems.svelte';
  import { wording } from '@/wording';
  import { tryEdit } from '@/work/editing';

  interface Props {
    team: string;
    /** Given while the team has a coordinator. */
    messages?: number;
    /** Keeps the restless count off the button, where there is no other team's to compare it with. */
    calm: boolean;
  }

  const { team, messages, calm }: Props = $props();

  const words = wording.coordination;
  const path = $derived(['teams', team, 'coordination']);
  const ways = $derived(offersAt(path));
  const coordination = $derived(game.scenario.teams[team]?.coordination);
  let problems = $state<Problem[]>([]);
  let editedAt = $state<number>();

  function set(way: string) {
    problems = tryEdit(change(path, way));
    editedAt = problems.length === 0 ? game.tick : undefined;
  }
</script>

{#if coordination && !allowed.unlocks(...path)}
  <p class="hint count">
    {calm || messages === undefined ? '' : `${words.messages(messages)} · `}{offerOf(coordination, ways)
      .title}
  </p>
{:else if coordination}
  <div class="switch">
    <Popover class={['button', { quiet: coordination !== 'solo' }]} title={words.of(team)}>
      {#snippet face()}
        <span class="unseen">{words.of(team)}:</span>
        {#if calm}
          <span class="hint caption" aria-hidden="true">{words.label}</span>
        {:else if messages !== undefined}
          <span class="hint count">{words.messages(messages)}</span>
        {/if}
        {offerOf(coordination, ways).title}
        <ChevronDown size={14} />
      {/snippet}
      {#snippet panel(close)}
        <div class="panel">
          <h3 class="hint">{words.of(team)}</h3>
          {#each ways as { name: way, title, meaning } (way)}
            <button
              type="button"
              class="item"
              aria-pressed={way === coordination}
              onclick={() => {
                if (way !== coordination) set(way);
                // The panel hides the plan, which is about to change.
                if (clock.playing && problems.length === 0) close();
              }}
            >
              <span><b>{title}</b> <span class="hint">{meaning}</span></span>
              <Check size={16} />
            </button>
          {/each}
          {#if coordination !== 'solo'}
            <div class="channel">
              {#await import('@/features/settings/Setting.svelte') then { default: Setting }}
                <Setting path={['teams', team, 'message_delay']} />
                <Setting path={['teams', team, 'message_loss']} />
              {:catch}
                <p role="status">{wording.failure.notLoaded}</p>
              {/await}
              <p class="hint"><b class="count">{words.messages(messages ?? 0)}</b> {words.counted}</p>
              <EditorLink page="team" name={team} />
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
    gap: var(--space-1);
    margin-top: 6px;
    padding: 10px 10px 6px;
    border-top: 1px solid var(--line);
  }

  .channel p {
    margin-bottom: var(--space-1);
  }

  @media (width < 760px), (height < 500px) {
    .caption {
      display: none;
    }
  }
</style>
