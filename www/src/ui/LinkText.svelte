<!-- @component A link as text that can be selected, since the clipboard may be out of reach. -->
<script lang="ts">
  import { words } from './words';

  const { link, label = words.link }: { link: string; label?: string } = $props();
</script>

<textarea
  readonly
  rows="3"
  aria-label={label}
  value={link}
  onfocus={(event) => event.currentTarget.select()}
></textarea>

<style>
  textarea {
    background: var(--well);
    font: var(--text-small) / 1.4 var(--font-code);
    word-break: break-all;
    resize: none;
  }
</style>
