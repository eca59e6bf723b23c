<!-- @component A control for each key of a table, in the schema's order and under its headings. -->
<script lang="ts">
  import type { Setting as Described } from '@/engine/types';
  import { allowed } from '@/features/allowed.svelte';
  import Setting from './Setting.svelte';
  import { offersFor, settingsIn } from './schema';

  /** `shows` leaves some keys out. */
  const { path, shows = () => true }: { path: string[]; shows?: (setting: Described) => boolean } = $props();

  const groups = $derived.by(() => {
    const groups: { heading: string | null; keys: string[] }[] = [];
    for (const setting of settingsIn(path)) {
      if (setting.heading || groups.length === 0) groups.push({ heading: setting.heading, keys: [] });
      if (hasControl(setting) && shows(setting) && allowed.unlocks(...path, setting.key))
        groups.at(-1)?.keys.push(setting.key);
    }
    return groups.filter(({ keys }) => keys.length > 0);
  });

  /** Maps, places and tables of tables are left to the text. */
  function hasControl({ key, shape, needs_restart }: Described): boolean {
    if (shape.kind === 'named' && shape.of.shape.kind !== 'number') return false;
    if (shape.kind === 'list' || shape.kind === 'named') {
      return !needs_restart && offersFor(shape, [...path, key]).length > 0;
    }
    return shape.kind === 'text' ? !needs_restart : shape.kind !== 'settings' && shape.kind !== 'one_or_list';
  }
</script>

{#each groups as { heading, keys } (heading)}
  <section aria-label={heading}>
    {#if heading}
      <h3 class="hint">{heading}</h3>
    {/if}
    {#each keys as key (key)}
      <Setting path={[...path, key]} />
    {/each}
  </section>
{/each}

<style>
  h3 {
    margin-bottom: var(--space-1);
    padding-top: var(--space-3);
    border-top: 1px solid var(--line);
    font-weight: 600;
  }

  section:has(h3) {
    margin-top: calc(-1 * var(--space-2));
  }
</style>
