<!-- @component A button that asks for a scenario's or a link's file, and gives its text. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  const { onopen, children }: { onopen: (text: string) => void; children: Snippet } = $props();

  let chooser: HTMLInputElement;

  async function onchange() {
    const text = await chooser.files?.[0]?.text();
    chooser.value = '';
    if (text !== undefined) onopen(text);
  }
</script>

<button type="button" class="button" onclick={() => chooser.click()}>{@render children()}</button>
<input type="file" accept=".toml,.txt" hidden bind:this={chooser} {onchange}>
