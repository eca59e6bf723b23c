<!-- @component Where a finished level leads: to the next, or to the same one with or without teamwork. -->
<script lang="ts" module>
  import type { Change } from '@/engine/types';

  /** The run that is played without teamwork, and what gives that back. */
  let disbanded = $state.raw<{ id: string; restore: Change[] }>();
</script>

<script lang="ts">
  import ArrowRight from '@lucide/svelte/icons/arrow-right';
  import { change } from '@/engine/changes';
  import { game } from '@/engine/game.svelte';
  import { presets } from '@/engine/presets';
  import { wording } from '@/wording';
  import { work } from '@/work/current.svelte';
  import { playVariation, visit } from '@/work/opening';

  const { won, onchosen }: { won: boolean; onchosen: () => void } = $props();

  const words = wording.level;
  const { level, game: kind, teams } = $derived(game.scenario);
  const numbered = (number: number) =>
    [...presets()].find(([, preset]) => preset.game === kind && preset.level === number)?.[0];
  const next = $derived(won && level !== null ? numbered(level + 1) : undefined);
  /** The built-in level that this one was made from, if it now differs. */
  const original = $derived(
    level !== null && !game.preset && game.origin?.[0] === numbered(level) ? numbered(level) : undefined,
  );
  const coordinated = $derived(Object.keys(teams).filter((name) => teams[name]?.coordination !== 'solo'));

  function open(id: string, seed?: number) {
    onchosen();
    visit(id, { seed });
  }

  function disband() {
    onchosen();
    const set = (way: (team: string) => unknown) =>
      coordinated.map((team) => change(['teams', team, 'coordination'], way(team)));
    const restore = set((team) => teams[team]?.coordination);
    playVariation(
      game.seed,
      set(() => 'solo'),
    );
    disbanded = { id: work.id, restore };
  }

  function regroup() {
    onchosen();
    playVariation(game.seed, disbanded?.restore ?? []);
  }
</script>

{#if next}
  <button type="button" class="button primary" onclick={() => open(next)}>
    {words.next}<ArrowRight size={15} />
  </button>
{/if}
{#if disbanded?.id === work.id}
  <button type="button" class="button" onclick={regroup}>{words.withTeamwork}</button>
{:else if original}
  <button type="button" class="button" onclick={() => open(original, game.seed)}>
    {coordinated.length > 0 ? words.original : words.withTeamwork}
  </button>
{:else if coordinated.length > 0}
  <button type="button" class="button" title={words.withoutTeamworkHint} onclick={disband}>
    {words.withoutTeamwork}
  </button>
{/if}
