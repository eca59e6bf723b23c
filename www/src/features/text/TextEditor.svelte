<!-- @component The scenario as text. What is typed reaches the game once its line is left, if it can. -->
<script lang="ts">
  import type { EditorView } from '@codemirror/view';
  import Download from '@lucide/svelte/icons/download';
  import FolderOpen from '@lucide/svelte/icons/folder-open';
  import RotateCcw from '@lucide/svelte/icons/rotate-ccw';
  import { onDestroy, untrack } from 'svelte';
  import { game } from '@/engine/game.svelte';
  import { core } from '@/engine/module';
  import { attempt, problemsOf } from '@/engine/problems';
  import type { Problem, Rewrite } from '@/engine/types';
  import { allowed } from '@/features/allowed.svelte';
  import { download } from '@/platform/download';
  import FileButton from '@/ui/FileButton.svelte';
  import Problems from '@/ui/Problems.svelte';
  import { fileName, wording } from '@/wording';
  import { work } from '@/work/current.svelte';
  import { draft } from '@/work/draft.svelte';
  import { discardDraft, edit, rewrite, typeDraft } from '@/work/editing';
  import { draftedText } from '@/work/merge';
  import { notice } from '@/work/notice.svelte';
  import { visit } from '@/work/opening';
  import type { Typing } from '@/work/pieces';
  import { createEditor, goTo, mark, show } from './editor';
  import { assistance, helpAt } from './parts/assistance';

  /** Milliseconds of rest in typing before the text is read. */
  const REST = 600;

  const words = wording.text;
  let view = $state.raw<EditorView>();
  let help = $state.raw<ReturnType<typeof helpAt>>();
  let problems = $state.raw<Problem[]>([]);
  /** A text without problems that the game can take on only by a restart. */
  let waiting = $state.raw<Rewrite>();
  let status = $state('');
  /** A draft that was there before this editor opened may be as unfinished as a line that is being typed. */
  let typing = $state<'earlier' | 'mid-line' | 'finished'>('earlier');
  /** Whether the draft is sound, and waits only for that. */
  let isHeld = $state(false);
  let timer: ReturnType<typeof setTimeout> | undefined;
  let footer: HTMLElement;

  const text = $derived(draftedText(game.text, draft.state));
  const isOffered = $derived(isHeld && typing === 'earlier');
  const standing = $derived.by(() => {
    if (problems.length > 0 || isOffered) return words.notApplied;
    if (isHeld) return words.midLine;
    return waiting ? '' : status;
  });

  function mount(host: HTMLElement) {
    const editor = createEditor(
      host,
      untrack(() => text),
      {
        label: wording.editors.pages.text.title(),
        assistance,
        ontype: (typed) => {
          typeDraft(typed);
          typing = 'mid-line';
          status = '';
          clearTimeout(timer);
          timer = setTimeout(read, REST);
        },
        onfinish: () => {
          typing = 'finished';
          if (timer === undefined || !editor.hasFocus) read();
        },
        onmove: (text, cursor) => (help = helpAt(text, cursor)),
        onescape: () => footer.querySelector('button')?.focus(),
      },
    );
    view = editor;
    return () => editor.destroy();
  }

  /** The places of problems are those of the text that is shown. */
  function review({ typed, original }: Typing): Rewrite {
    if (original !== game.text) core.review(text, game.text);
    return core.review(typed, original);
  }

  /** Gives the game what has been typed, or finds out why it cannot have it. */
  function read() {
    clearTimeout(timer);
    timer = undefined;
    waiting = undefined;
    isHeld = false;
    problems = attempt(() => {
      if (!draft.pending) return;
      const reading = review(draft.pending);
      // In a lesson every edit restarts the game.
      if (reading.needs_restart.length > 0 && !allowed.restartsOnEdit) waiting = reading;
      else if (typing !== 'finished') isHeld = true;
      else if (!allowed.restartsOnEdit && core.wouldEnd(reading.changes)) waiting = reading;
      if (waiting || isHeld) return;
      draft.settle(reading.text, () => edit(reading.changes, reading.text));
      status =
        reading.changes.length > 0 ? words.applied(reading.changes.map(({ path }) => path.join('.'))) : '';
    });
  }

  async function open(file: string) {
    const refused = await visit(file).then(() => [], problemsOf);
    if (refused.length > 0) notice.refusal = { title: words.notOpened, problems: refused };
  }

  function apply() {
    typing = 'finished';
    read();
  }

  function restart() {
    apply();
    if (waiting) rewrite(waiting.text);
  }

  function discard() {
    discardDraft();
    read();
  }

  $effect(() => {
    const shown = text;
    untrack(() => view && show(view, shown));
  });

  $effect.pre(() => {
    void work.id;
    typing = 'earlier';
  });

  // Another run has another draft, or none, and Undo may bring one back.
  $effect(() => {
    void [game.runs, draft.pending];
    if (timer === undefined) untrack(read);
  });

  $effect(() => {
    const [marks, severity] = waiting
      ? [waiting.needs_restart, 'warning' as const]
      : [problems, 'error' as const];
    if (view) mark(view, marks, severity);
  });

  onDestroy(() => typing !== 'earlier' && apply());
</script>

<div class="scenario-text">
  <div class="host" {@attach mount}></div>
  {#if problems.length > 0}
    <Problems {problems} placed onplace={(at) => view && goTo(view, at)} />
  {:else if waiting}
    <ul class="restart" role="alert">
      {#each waiting.needs_restart as { key, message }}
        <li><b>{key}:</b> {message}</li>
      {:else}
        <li>{wording.editors.wouldEnd()}</li>
      {/each}
    </ul>
  {:else}
    <p class="hint help">
      {#if help}
        <b>{help.title}</b> {help.meaning}
      {:else}
        {words.howTo}
      {/if}
    </p>
  {/if}
  <footer bind:this={footer}>
    {#if waiting}
      <button type="button" class="button primary" onclick={restart}>
        <RotateCcw size={14} />{words.restart}
      </button>
    {/if}
    {#if isOffered}
      <button type="button" class="button primary" onclick={apply}>{words.apply}</button>
    {/if}
    {#if waiting || problems.length > 0 || isOffered}
      <button type="button" class="button" onclick={discard}>{words.discard}</button>
    {/if}
    <p class="hint" role="status">{standing}</p>
    <FileButton onopen={open}><FolderOpen size={14} />{words.open}</FileButton>
    <button
      type="button"
      class="button"
      onclick={() => download(fileName(game.scenario.title, 'toml'), text)}
    >
      <Download size={14} />{words.save}
    </button>
  </footer>
</div>

<style>
  .scenario-text {
    display: grid;
    grid-template: minmax(9rem, 1fr) auto auto / minmax(0, 1fr);
    gap: var(--space-2);
    margin-top: calc(-1 * var(--space-2));
  }

  .host {
    border: 1px solid var(--line);
    border-radius: var(--radius-control);
    background: var(--well);
    font-size: var(--text-small);
    contain: size;
  }

  .help {
    height: 2lh;
    overflow-y: auto;
    scrollbar-width: thin;
  }

  b {
    color: var(--ink);
  }

  .restart {
    max-height: 6rem;
    padding: var(--space-2) 10px;
    overflow-y: auto;
    border-radius: var(--radius-control);
    background: color-mix(in srgb, var(--gold) 14%, var(--panel));
    font-size: var(--text-small);
  }

  footer {
    --control-height: 1.875rem;
    display: flex;
    flex-wrap: wrap;
    gap: 6px;
    align-items: center;
    font-size: var(--text-small);
  }

  footer p {
    flex: 1 1 0;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  /* A phone zooms in on any field whose text is smaller. */
  @media (pointer: coarse) {
    .host {
      font-size: 1rem;
    }
  }
</style>
