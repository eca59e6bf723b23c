<!-- @component The playground's own controls for what a step unlocks, and no others. -->
<script lang="ts">
  import PencilLine from '@lucide/svelte/icons/pencil-line';
  import Plus from '@lucide/svelte/icons/plus';
  import { game } from '@/engine/game.svelte';
  import type { LessonStep, Problem } from '@/engine/types';
  import { inquiry } from '@/features/inquiry.svelte';
  import Matrix from '@/features/relations/Matrix.svelte';
  import Singles from '@/features/relations/Singles.svelte';
  import Rule from '@/features/rules/Rule.svelte';
  import Rules from '@/features/rules/Rules.svelte';
  import { selection } from '@/features/selection.svelte';
  import Setting from '@/features/settings/Setting.svelte';
  import { addSkeleton, freeName } from '@/features/settings/skeleton-edits';
  import RoleCard from '@/features/setup/RoleCard.svelte';
  import RolesEditor from '@/features/setup/RolesEditor.svelte';
  import Problems from '@/ui/Problems.svelte';
  import { titled, wording } from '@/wording';
  import { words } from '@/wording/course';
  import { tryEdit } from '@/work/editing';
  import { controlsFor, keyOf, type Unlocked } from './unlocked';

  const { step }: { step: Extract<LessonStep, { kind: 'change' }> } = $props();

  let problems = $state<Problem[]>([]);

  const controls = $derived(controlsFor(step.may_change, step.bounds));

  /** The team, type, agent or skeleton whose setting it is. */
  function ownerOf(control?: Unlocked): string | undefined {
    return control?.kind === 'setting' && control.path.length > 2 ? control.path[1] : undefined;
  }

  function editSkeleton(skeleton: string) {
    inquiry.drop();
    Object.assign(selection, { tab: 'plan', editor: undefined, skeleton });
  }

  function add() {
    const name = freeName(wording.library.newName, game.scenario.plans);
    problems = tryEdit(addSkeleton(name, game.catalog));
    if (problems.length === 0) editSkeleton(name);
  }
</script>

<section aria-label={words.change.controls}>
  {#each controls as control, place (keyOf(control))}
    {const owner = $derived(ownerOf(control))}
    {#if owner !== undefined && owner !== ownerOf(controls[place - 1])}
      <h3 class="hint">{titled(owner)}</h3>
    {/if}
    {#if control.kind === 'setting'}
      <Setting path={control.path} only={control.only} />
    {:else if control.kind === 'skeleton'}
      <button type="button" class="button" onclick={() => editSkeleton(control.name)}>
        <PencilLine size={15} /><span>{words.change.editSkeleton(control.name)}</span>
      </button>
    {:else if control.kind === 'new-skeleton'}
      <button type="button" class="button quiet" onclick={add}>
        <Plus size={15} />{wording.library.add}
      </button>
      <Problems {problems} />
    {:else if control.kind === 'rules'}
      <Rules kind={control.rules} />
    {:else if control.kind === 'rule'}
      <ul>
        <Rule kind={control.rules} name={control.name} />
      </ul>
    {:else if control.kind === 'role'}
      <ul>
        <RoleCard role={control.name} />
      </ul>
    {:else if control.kind === 'roles'}
      <RolesEditor />
    {:else if control.kind === 'relations'}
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
