<!-- @component A button that asks for files. `onopen` gets the text of each with its name, and `onfiles` the files themselves. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    /** The endings to offer. Empty for any. */
    accept?: string;
    several?: boolean;
    onopen?: (text: string, name: string) => void;
    onfiles?: (files: File[]) => void;
    children: Snippet;
  }

  const { accept = '.toml,.txt,.json', several = false, onopen, onfiles, children }: Props = $props();

  let chooser: HTMLInputElement;

  async function onchange() {
    const files = [...(chooser.files ?? [])];
    chooser.value = '';
    onfiles?.(files);
    for (const file of files) onopen?.(await textOf(file), file.name);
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
<input type="file" {accept} multiple={several} hidden bind:this={chooser} {onchange}>
