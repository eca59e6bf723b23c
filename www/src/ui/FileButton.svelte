<!-- @component A button that asks for a file of text, or for `several` of any kind, and gives each with its name. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    several?: boolean;
    onopen: (text: string, name: string) => void;
    children: Snippet;
  }

  const { several = false, onopen, children }: Props = $props();

  let chooser: HTMLInputElement;

  async function onchange() {
    const files = [...(chooser.files ?? [])];
    chooser.value = '';
    for (const file of files) onopen(await textOf(file), file.name);
  }

  /** Unlike `file.text()`, this heeds the byte-order mark of UTF-16. */
  function textOf(file: File): Promise<string> {
    const reader = new FileReader();
    reader.readAsText(file);
    return new Promise((resolve) =>
      reader.addEventListener('loadend', () => resolve(String(reader.result ?? ''))),
    );
  }
</script>

<button type="button" class="button" onclick={() => chooser.click()}>{@render children()}</button>
<input
  type="file"
  accept={several ? undefined : '.toml,.txt,.json'}
  multiple={several}
  hidden
  bind:this={chooser}
  {onchange}
>
