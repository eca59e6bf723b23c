<!-- @component One piece of My work. A press opens it. -->
<script lang="ts">
  import Copy from '@lucide/svelte/icons/copy';
  import Download from '@lucide/svelte/icons/download';
  import FileText from '@lucide/svelte/icons/file-text';
  import FlaskConical from '@lucide/svelte/icons/flask-conical';
  import GraduationCap from '@lucide/svelte/icons/graduation-cap';
  import MapIcon from '@lucide/svelte/icons/map';
  import Pencil from '@lucide/svelte/icons/pencil';
  import Trash from '@lucide/svelte/icons/trash-2';
  import { tick } from 'svelte';
  import { attempt, problemsOf } from '@/engine/problems';
  import type { Problem } from '@/engine/types';
  import Problems from '@/ui/Problems.svelte';
  import { wording } from '@/wording';
  import { words } from '@/wording/my-work';
  import { work } from '@/work/current.svelte';
  import { type Piece, pieces } from '@/work/pieces';
  import { copy, open, rename, save } from './actions';

  const { id, piece, onremove }: { id: string; piece: Piece; onremove: () => void } = $props();

  const ICONS = { scenario: MapIcon, experiment: FlaskConical, lesson: FileText, answers: GraduationCap };
  const dates = new Intl.DateTimeFormat('en-GB', { dateStyle: 'medium', timeStyle: 'short' });

  let isRenaming = $state(false);
  let problems = $state.raw<Problem[]>([]);
  let row: HTMLElement;

  const title = $derived(piece.title || words.untitled);
  const Icon = $derived(ICONS[piece.kind]);
  const facts = $derived([
    words.kinds[piece.kind],
    piece.kind === 'answers' && piece.name,
    piece.remark && wording.remarks[piece.remark],
    piece.kind === 'scenario' && piece.pending && piece.remark !== 'discarded' && words.unfinished,
    // What 0.1.0 stored has no date.
    piece.changed > 0 && dates.format(piece.changed),
    pieces.isOnlyInTab(id) && words.inTab,
    id === work.id && words.isOpen,
  ]);
  const actions = $derived([
    [words.rename, Pencil, () => (isRenaming = true)],
    [words.copy, Copy, () => (problems = attempt(() => copy(piece)))],
    [words.download, Download, () => save(id, piece)],
    [words.remove, Trash, onremove],
  ] as const);

  function endRenaming(typed: string) {
    if (!isRenaming) return;
    const name = typed.trim();
    problems = attempt(() => name && name !== piece.title && rename(id, piece, name));
    isRenaming = problems.length > 0;
  }

  async function onkeydown(event: KeyboardEvent & { currentTarget: HTMLInputElement }) {
    if (event.isComposing || (event.key !== 'Enter' && event.key !== 'Escape')) return;
    // Or the key would go on to press the button that gets the focus.
    event.preventDefault();
    endRenaming(event.key === 'Enter' ? event.currentTarget.value : '');
    await tick();
    if (!isRenaming) row.querySelector('button')?.focus();
  }
</script>

<li aria-label={title} bind:this={row}>
  {#if isRenaming}
    <input
      type="text"
      dir="auto"
      aria-label={words.name}
      value={piece.title}
      {onkeydown}
      onblur={(event) => endRenaming(event.currentTarget.value)}
      {@attach (input) => input.select()}
    >
  {:else}
    <button
      type="button"
      class="item"
      onclick={async () => (problems = await open(id, piece).then(() => [], problemsOf))}
    >
      <Icon size={17} />
      <span><b dir="auto">{title}</b> <span class="hint">{facts.filter(Boolean).join(' · ')}</span></span>
    </button>
  {/if}
  <div class="actions">
    {#each actions as [label, ActionIcon, act] (label)}
      <button type="button" class="button quiet" aria-label="{label}: {title}" title={label} onclick={act}>
        <ActionIcon size={15} />
      </button>
    {/each}
  </div>
  <Problems {problems} />
</li>

<style>
  li {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: center;
  }

  li > :global([role="alert"]) {
    grid-column: 1 / -1;
  }

  .item {
    gap: var(--space-3);
  }

  .item > span {
    display: grid;
    min-width: 0;
    overflow-wrap: anywhere;
  }

  input {
    margin: 10px;
  }

  .actions {
    display: flex;
    color: var(--muted);
  }

  @media (width < 520px) {
    li {
      grid-template-columns: minmax(0, 1fr);
    }

    li:not(:last-child) {
      border-bottom: 1px solid var(--line);
    }

    .item {
      padding-bottom: 0;
    }

    .actions {
      gap: var(--space-2);
      padding-inline-start: 30px;
    }
  }
</style>
