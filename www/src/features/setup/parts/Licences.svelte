<!-- @component The way to the licence notices: a file beside the site, which the single file holds within. -->
<script lang="ts">
  import { download } from '@/platform/download';
  import { wording } from '@/wording';

  const FILE = 'licences.txt';
  const within = document.querySelector<HTMLTemplateElement>('template#licences')?.content.textContent;
</script>

{#if within}
  <button type="button" class="hint" onclick={() => download(FILE, within)}>{wording.setup.licences}</button>
{:else if import.meta.env.PROD}
  <a class="hint" href={FILE} target="_blank" rel="noopener">{wording.setup.licences}</a>
{/if}

<style>
  .hint {
    place-self: start;
    padding-block: var(--space-1);
    text-decoration: underline;
  }
</style>
