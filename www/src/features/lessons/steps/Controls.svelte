<!-- @component The playground's own controls for what a step unlocks, and no others. -->
<script lang="ts">
  import PencilLine from '@lucide/svelte/icons/pencil-line';
  import Plus from '@lucide/svelte/icons/plus';
  import { game } from '@/engine/game.svelte';
  import type { Problem, Unlocked } from '@/engine/types';
  import { inquiry } from '@/features/inquiry.svelte';
  import Matrix from '@/features/relations/Matrix.svelte';
  import Singles from '@/features/relations/Singles.svelte';
  import Rules from '@/features/rules/Rules.svelte';
  import { selection } from '@/features/selection.svelte';
  import { entries } from '@/features/settings/entries.svelte';
  import Setting from '@/features/settings/Setting.svelte';
  import RolesEditor from '@/features/setup/RolesEditor.svelte';
  import Problems from '@/ui/Problems.svelte';
  import { titled, wording } from '@/wording';
  import { words } from '@/wording/course';

  const { controls }: { controls: Unlocked[] } = $props();

  let problems = $state<Problem[]>([]);

  const skeletons = $derived([...Object.keys(game.scenario.plans), ...entries.newIn('plans')]);

  /** The team, type, agent or skeleton whose setting it is. */
  function ownerOf(control?: Unlocked): string | undefined {
    return control?.editor === 'setting' && control.path.length > 2 ? control.path[1] : undefined;
  }

  function editSkeleton(skeleton: string) {
    inquiry.drop();
    Object.assign(selection, { tab: 'plan', editor: undefined, skeleton });
  }

  function add(name = entries.nextName(['plans'], wording.library.newName)) {
    problems = entries.begin(['plans', name]);
    if (problems.length === 0) editSkeleton(name);
  }
</script>

<section aria-label={words.change.controls}>
  {#each controls as control, place (JSON.stringify([control.editor, control.path]))}
    {const owner = $derived(ownerOf(control))}
    {const [table = '', only] = $derived(control.path)}
    {#if owner !== undefined && owner !== ownerOf(controls[place - 1])}
      <h3 class="hint">{titled(owner)}</h3>
    {/if}
    {#if control.editor === 'setting'}
      <Setting path={control.path} only={control.only ?? undefined} />
    {:else if control.editor === 'skeletons'}
      {#each skeletons.filter((name) => name === (only ?? name)) as name (name)}
        <button type="button" class="button" onclick={() => editSkeleton(name)}>
          <PencilLine size={15} /><span>{words.change.editSkeleton(name)}</span>
        </button>
      {/each}
      {#if only === undefined || !skeletons.includes(only)}
        <button type="button" class="button quiet" onclick={() => add(only)}>
          <Plus size={15} />{wording.library.add}
        </button>
        <Problems {problems} />
      {/if}
    {:else if control.editor === 'rules'}
      <Rules {table} {only} />
    {:else if control.editor === 'roles'}
      <RolesEditor {only} />
    {:else if control.editor === 'relations'}
      <Matrix />
    {:else}
      <Singles />
    {/if}
  {/each}
</section>

<style>
  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 6px;
    padding-block: var(--space-3);
    border-block: 1px solid var(--line);
  }

  h3 {
    margin-bottom: -4px;
    font-weight: 600;
  }

  button {
    justify-content: start;
    padding-inline: var(--space-3);
  }

  button span {
    overflow: hidden;
    text-overflow: ellipsis;
  }
</style>
