<!-- @component What an agent or a coordinator believes, against the truth. The stage shows the same meanwhile. -->
<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import { type Snippet, untrack } from 'svelte';
  import { clock } from '@/engine/clock.svelte';
  import { game } from '@/engine/game.svelte';
  import { core } from '@/engine/module';
  import { agentNamed } from '@/features/cast/lookup.svelte';
  import { viewpoint } from '@/features/viewpoint.svelte';
  import Choice from '@/ui/Choice.svelte';
  import Section from '@/ui/Section.svelte';
  import { capitalised } from '@/wording';
  import { words as all } from '@/wording/why';
  import Sequence from './Sequence.svelte';
  import Sheet from './Sheet.svelte';

  const { party: first, tick, beside }: { party: string; tick?: number; beside?: Snippet } = $props();

  /** Rows that are shown at first. The wrong beliefs come before the rest. */
  const FEW = 5;

  const words = all.knows;
  let party = $derived(first);
  let showsAll = $state(false);

  const nameOf = (own: string) => (agentNamed(own) ? own : words.coordinator(own));
  const parties = $derived([
    ...game.coordinators.map(({ team }) => team),
    ...game.cast.agents.map(({ name }) => name),
  ]);
  const believed = $derived(game.believed(party));
  // The messages are found by playing seconds again, which is too dear for every tick.
  const moment = $derived(
    clock.playing || clock.seekingTo !== undefined
      ? Math.floor(game.tick / core.ticksPerSecond())
      : -game.tick,
  );
  const mail = $derived(game.mail(party, moment));

  $effect(() => {
    const before = untrack(() => viewpoint.of);
    viewpoint.of = party;
    return () => (viewpoint.of = before);
  });
</script>

<Sheet
  title={words.title}
  trail={[nameOf(party)]}
  tick={tick ?? game.tick}
  sentence={believed?.sentence}
  {beside}
>
  {#if believed}
    {const beliefs = $derived(showsAll ? believed.beliefs : believed.beliefs.slice(0, FEW))}
    <Section title={words.beliefs} aside={words.beliefsAside}>
      {#snippet action()}
        <div class="whose">
          <Choice
            label={words.whose}
            value={party}
            options={parties}
            show={nameOf}
            onpick={(own) => (party = own)}
          />
        </div>
      {/snippet}
      <table>
        <thead>
          <tr class="hint">
            <th scope="col">{words.columns.about}</th>
            <th scope="col">{words.columns.believed}</th>
            <th scope="col">{words.columns.witness}</th>
            <th scope="col">{words.columns.truth}</th>
          </tr>
        </thead>
        <tbody>
          {#each beliefs as { about, believed: held, witness, truth }}
            <tr>
              <th scope="row"><b>{agentNamed(about) ? about : capitalised(about)}</b></th>
              <td class={{ hint: held === null }}>{held ?? words.unknown}</td>
              <td class="hint">
                {#if witness}
                  {words.witness(witness[0], Math.max(0, game.tick - witness[1]) / core.ticksPerSecond())}
                {:else if held !== null}
                  {words.briefed}
                {/if}
              </td>
              <td class={truth === null ? 'right' : 'wrong'}>
                {#if truth === null}
                  <Check size={14} role="img" aria-label={words.right} />
                {:else}
                  {truth}
                {/if}
              </td>
            </tr>
          {/each}
        </tbody>
      </table>
      {#if beliefs.length < believed.beliefs.length}
        <button type="button" class="hint" onclick={() => (showsAll = true)}>
          {words.all(believed.beliefs.length)}
        </button>
      {/if}
    </Section>
    {#if mail}
      <Sequence {mail} />
    {:else}
      <p class="hint">{all.mail.none}</p>
    {/if}
  {:else}
    <p>{words.nobody}</p>
  {/if}
</Sheet>

<style>
  .whose {
    font-size: var(--text-small);
  }

  .whose :global(.field) {
    display: flex;
    gap: var(--space-2);
    align-items: center;
    white-space: nowrap;
  }

  table {
    width: 100%;
    border-collapse: collapse;
    font-size: var(--text-small);
    table-layout: fixed;
  }

  th,
  td {
    padding: 4px 8px 4px 0;
    border-bottom: 1px solid var(--line);
    font-weight: inherit;
    text-align: start;
  }

  td :global(svg) {
    display: block;
  }

  .right {
    color: var(--crew);
  }

  .wrong {
    color: var(--trouble);
    font-weight: 570;
  }

  button {
    justify-self: start;
    text-decoration: underline;
  }
</style>
