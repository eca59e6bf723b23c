<!-- @component What a link brought: its note, how it differs from its preset, and a way to watch it. -->
<script lang="ts">
  import Play from '@lucide/svelte/icons/play';
  import { clock } from '@/engine/clock.svelte';
  import { game } from '@/engine/game.svelte';
  import { core } from '@/engine/module';
  import { presets } from '@/engine/presets';
  import { returnsKeys } from '@/features/stage/focus';
  import { wording } from '@/wording';
  import { work } from '@/work/current.svelte';
  import type { Received } from '@/work/notice.svelte';

  const { received }: { received: Received } = $props();

  const words = wording.notice;
  const LEAD_IN = 5;

  async function watch() {
    if (await clock.seek(Math.max(0, received.tick - LEAD_IN * core.ticksPerSecond()))) clock.play();
  }
</script>

{#if received.note}
  <blockquote dir="auto">{received.note}</blockquote>
{/if}
{#if received.earlierRules}
  <p class="caveat">{words.earlierRules}</p>
{:else if received.diverged}
  <p class="caveat">{words.diverged}</p>
{/if}
{#if received.isOwn}
  <p class="hint">{work.isPiece ? words.kept : words.played}</p>
{:else if received.origin?.[1].some(({ path }) => path.join('.') === 'hunt.map')}
  <p class="hint">{words.ownMap}</p>
{:else if received.origin}
  {const [id, changes] = $derived(received.origin)}
  {const title = $derived(presets().get(id)?.title ?? id)}
  {const same = $derived(game.laterEdits.length > 0 ? words.sameSoFar : words.same)}
  <p class="hint">{changes.length > 0 ? words.differs(title) : same(title)}</p>
  {#if changes.length > 0}
    <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
    <!-- biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls. -->
    <ul tabindex="0">
      {#each changes as { path, value }}
        <li>{words.difference(path.join('.'), value)}</li>
      {/each}
    </ul>
  {/if}
{:else}
  <p class="hint">{words.ownScenario}</p>
{/if}
<button type="button" class="button primary" onclick={watch} {@attach returnsKeys}>
  <Play size={13} fill="currentColor" />{received.tick > 0 ? words.watch : wording.transport.play}
</button>

<style>
  blockquote {
    margin: 0;
    padding-inline-start: var(--space-3);
    border-inline-start: 3px solid var(--crew);
    white-space: pre-wrap;
    overflow-wrap: anywhere;
  }

  .caveat {
    color: var(--trouble);
    font-size: var(--text-small);
  }

  ul {
    max-height: 5.5rem;
    overflow-y: auto;
    font: var(--text-tiny) / 1.5 var(--font-code);
  }

  button {
    justify-self: start;
  }
</style>
