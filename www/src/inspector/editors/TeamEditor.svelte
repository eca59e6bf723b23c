<!-- @component A team, and the settings of its coordinator. -->
<script lang="ts">
  import Settings from '../../settings/Settings.svelte';
  import { game } from '../../state/game.svelte';
  import { selection } from '../../state/selection.svelte';
  import { wording } from '../../wording';
  import EditorLink from './EditorLink.svelte';

  const name = $derived(selection.editor?.name ?? '');

  const team = $derived(game.scenario.teams[name]);
</script>

{#if team?.coordination === 'solo'}
  <Settings path={['teams', name]} shows={({ key }) => key === 'colour' || key === 'coordination'} />
  <p class="hint">{wording.editors.solo}</p>
{:else if team}
  <Settings path={['teams', name]} />
  <EditorLink page="rules" />
{:else}
  <p class="hint">{wording.editors.gone}</p>
{/if}
