<!-- @component What the students sent: pasted text, and files that are chosen or dropped. -->
<script lang="ts">
  import FilePlus from '@lucide/svelte/icons/file-plus';
  import X from '@lucide/svelte/icons/x';
  import FileButton from '@/ui/FileButton.svelte';
  import Problems from '@/ui/Problems.svelte';
  import { words } from '@/wording/marking';
  import { inbox } from './inbox.svelte';

  let field: HTMLElement;

  const status = $derived.by(() => {
    if (inbox.reading !== undefined) return words.reading(inbox.reading);
    return inbox.isEmpty || !inbox.platforms ? '' : words.found(inbox.submissions.length);
  });

  function remove(place: number) {
    inbox.fill({ files: inbox.files.toSpliced(place, 1) });
    inbox.problems = [];
    field.focus();
  }

  /** Dragged text is left to the field. */
  function ondragover(event: DragEvent) {
    if (event.dataTransfer?.types.includes('Files')) event.preventDefault();
  }

  function ondrop(event: DragEvent) {
    const files = [...(event.dataTransfer?.files ?? [])];
    if (files.length === 0) return;
    event.preventDefault();
    inbox.add(files);
  }
</script>

<svelte:body {ondragover} {ondrop} />

<label class="field">
  <span class="hint">{words.handIns}</span>
  <textarea
    rows="5"
    spellcheck="false"
    placeholder={words.placeholder}
    value={inbox.form.pasted}
    oninput={(event) => inbox.fill({ pasted: event.currentTarget.value })}
    bind:this={field}
  ></textarea>
</label>
{#if inbox.files.length > 0}
  <ul aria-label={words.files}>
    {#each inbox.files as { name, submissions }, place}
      <li>
        <span dir="auto">{name}</span>
        <span class="hint" title={words.found(submissions.length)}>{submissions.length}</span>
        <button
          type="button"
          class="button quiet icon"
          aria-label={words.remove(name)}
          onclick={() => remove(place)}
        >
          <X size={14} />
        </button>
      </li>
    {/each}
  </ul>
{/if}
<div class="adding">
  <p class="hint" role="status">{status}</p>
  <FileButton several accept="" onfiles={(files) => inbox.add(files)}
    ><FilePlus size={14} />{words.addFiles}</FileButton
  >
</div>
<Problems problems={inbox.problems} placed />

<style>
  textarea:not(:placeholder-shown) {
    font-family: var(--font-code);
    white-space: pre;

    @media (pointer: fine) {
      font-size: var(--text-tiny);
    }
  }

  ul {
    max-height: 9rem;
    overflow-y: auto;
  }

  li,
  .adding {
    --control-height: 28px;
    display: flex;
    gap: var(--space-2);
    align-items: center;
    font-size: var(--text-small);
  }

  li > :first-child,
  .adding > :first-child {
    flex: 1;
    min-width: 0;
    overflow-wrap: anywhere;
  }

  .adding {
    margin-top: -4px;
  }
</style>
