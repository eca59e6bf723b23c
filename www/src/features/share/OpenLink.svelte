<!-- @component Opens a pasted link, or a file that holds a link, a scenario or a lesson. -->
<script lang="ts">
  import { problemsOf } from '@/engine/problems';
  import type { Problem } from '@/engine/types';
  import FileButton from '@/ui/FileButton.svelte';
  import Problems from '@/ui/Problems.svelte';
  import Section from '@/ui/Section.svelte';
  import { wording } from '@/wording';
  import { visit } from '@/work/opening';

  const words = wording.setup;
  let pasted = $state('');
  let problems = $state<Problem[]>([]);

  async function open(text: string) {
    problems = await visit(text).then(() => [], problemsOf);
    if (problems.length === 0) pasted = '';
  }

  function onkeydown(event: KeyboardEvent) {
    if (event.key !== 'Enter' || !pasted.trim()) return;
    // Or the key would go on to press a button of whatever opens.
    event.preventDefault();
    open(pasted);
  }
</script>

<Section title={words.open}>
  <div>
    <input type="text" aria-label={words.paste} placeholder={words.paste} bind:value={pasted} {onkeydown}>
    <button type="button" class="button" disabled={!pasted.trim()} onclick={() => open(pasted)}>
      {words.openLink}
    </button>
    <FileButton onopen={open}>{words.openFile}</FileButton>
  </div>
  <Problems {problems} placed />
</Section>

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-2);
  }

  input {
    flex: 1 1 8rem;
  }
</style>
