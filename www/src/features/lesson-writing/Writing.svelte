<!-- @component A teacher's copy of a lesson as text, to be changed, tried, saved and shared. -->
<script lang="ts">
  import type { EditorView } from '@codemirror/view';
  import Download from '@lucide/svelte/icons/download';
  import FolderOpen from '@lucide/svelte/icons/folder-open';
  import Play from '@lucide/svelte/icons/play';
  import { untrack } from 'svelte';
  import { core } from '@/engine/module';
  import { attempt, refusal } from '@/engine/problems';
  import type { LessonView, Problem } from '@/engine/types';
  import NotKept from '@/features/notices/NotKept.svelte';
  import { createEditor, goTo, mark, show } from '@/features/text/editor';
  import Page from '@/features/top-bar/Page.svelte';
  import { download } from '@/platform/download';
  import Choice from '@/ui/Choice.svelte';
  import FileButton from '@/ui/FileButton.svelte';
  import Problems from '@/ui/Problems.svelte';
  import { fileName, wording } from '@/wording';
  import { words as course } from '@/wording/course';
  import { markEntry } from '@/work/address';
  import { LessonAttempt } from '@/work/lessons/attempt.svelte';
  import { builtIn, builtInAs, linkTo, viewOf } from '@/work/lessons/library';
  import { lessonPiece, write, writtenText } from '@/work/lessons/written';
  import { pieces } from '@/work/pieces';
  import { route } from '@/work/route.svelte';
  import Outline from './parts/Outline.svelte';

  /** Milliseconds of rest in typing before the text is read. */
  const REST = 400;

  const words = course.writing;
  const shared = { ...course.share, link: (base: string) => linkTo({ text }, base) };

  /** The id of the piece that is open, or of the built-in lesson that it would be a copy of. */
  let name = $state(firstName());
  let text = $state(untrack(() => textOf(name)));
  let labels = $state.raw(allLabels());
  let editor = $state.raw<EditorView>();
  let view = $state.raw<LessonView>();
  let problems = $state.raw<Problem[]>([]);
  let wasDiscarded = $state(false);
  let timer: ReturnType<typeof setTimeout> | undefined;
  let tryButton: HTMLElement;

  const original = $derived(builtInAs(name)?.text);

  function firstName(): string {
    const candidates = [
      route.piece,
      ...pieces.of('lesson').flatMap(([id, { remark }]) => (remark ? [] : id)),
      builtIn[0]?.id,
    ];
    return candidates.find((id) => id !== undefined && textOf(id) !== '') ?? '';
  }

  function textOf(name: string): string {
    return writtenText(name) ?? builtInAs(name)?.text ?? '';
  }

  function allLabels(): Map<string, string> {
    const names = [...builtIn.map(({ id }) => id), ...pieces.of('lesson').map(([id]) => id)];
    return new Map(names.map((name) => [name, labelOf(name)]));
  }

  function labelOf(name: string): string {
    const [source, piece] = [builtInAs(name), pieces.get(name)];
    if (!piece) return source ? viewOf(source).title : '';
    if (piece.remark) return `${piece.title} (${wording.remarks[piece.remark]})`;
    return source ? words.edited(piece.title) : piece.title;
  }

  function mount(host: HTMLElement) {
    const created = untrack(() =>
      createEditor(host, text, { label: words.text, ontype, onescape: () => tryButton.focus() }),
    );
    editor = created;
    untrack(read);
    return () => {
      clearTimeout(timer);
      created.destroy();
    };
  }

  function ontype(typed: string) {
    text = typed;
    wasDiscarded = false;
    write(name, typed);
    clearTimeout(timer);
    timer = setTimeout(read, REST);
  }

  function read() {
    problems = attempt(() => (view = viewOf({ text })));
    labels = allLabels();
    if (editor) mark(editor, problems, 'error');
  }

  function pick(picked: string) {
    name = picked;
    view = undefined;
    route.piece = picked;
    markEntry();
    showKept();
  }

  function showKept() {
    text = textOf(name);
    if (editor) show(editor, text);
    read();
  }

  /** A file never takes the place of another text. It may hold a lesson's link. */
  function open(content: string, file: string) {
    const coursework = core.openCourse(content);
    if (coursework?.kind !== 'lesson') throw refusal(course.notALesson);
    const piece = lessonPiece(coursework.text.replace(/\r\n?/g, '\n'), file);
    pick(pieces.twinOf(piece) ?? pieces.add(piece) ?? name);
  }

  function tryToOpen(content: string, file: string) {
    const refused = attempt(() => open(content, file));
    if (refused.length > 0) problems = refused;
  }

  /** As if it were typed, so that the editor's own undo takes it back. */
  function discard() {
    pieces.add(lessonPiece(text, labelOf(name), 'discarded'), name);
    editor?.dispatch({ changes: { from: 0, to: editor.state.doc.length, insert: original } });
    editor?.focus();
    wasDiscarded = true;
  }

  function tryOut() {
    read();
    if (problems.length > 0) return;
    LessonAttempt.tryOut({ text });
  }

  $effect(() => pieces.watch('lesson', (id) => id === name && showKept()));
</script>

<Page {shared}>
  <div class="writing">
    <div class="card side">
      <h2>{wording.pages.writing}</h2>
      <Choice
        label={words.from}
        value={name}
        options={[...labels.keys()]}
        show={(name) => labels.get(name) ?? name}
        onpick={pick}
      />
      <div class="actions">
        <button type="button" class="button primary" bind:this={tryButton} onclick={tryOut}>
          <Play size={13} fill="currentColor" />{words.tryIt}
        </button>
        <button
          type="button"
          class="button"
          onclick={() => download(fileName(view?.title ?? '', 'toml'), text)}
        >
          <Download size={15} />{words.save}
        </button>
        <FileButton onopen={tryToOpen}><FolderOpen size={15} />{words.open}</FileButton>
      </div>
      <p class="hint">{words.keepCopy}</p>
      <NotKept />
      {#if view}
        <Outline {view} />
      {/if}
    </div>
    <div class="card text">
      {#key name}
        <div class="host" {@attach mount}></div>
      {/key}
      <Problems {problems} placed onplace={(at) => editor && goTo(editor, at)} />
      <div class="foot">
        <p class="hint" role="status">
          {problems.length > 0 ? words.faulty : view && words.sound(view.steps.length, view.points)}
          {wasDiscarded ? words.discarded : ''}
        </p>
        {#if original !== undefined && text !== original}
          <button type="button" class="button quiet" onclick={discard}>{words.original}</button>
        {/if}
      </div>
    </div>
  </div>
</Page>

<style>
  .writing {
    display: grid;
    grid-template: minmax(0, 1fr) / 22rem minmax(0, 1fr);
    gap: var(--space-4);
    height: 100%;
  }

  .side {
    position: relative;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-3);
    align-content: start;
    padding: var(--space-4) 20px;
    overflow-y: auto;
    scrollbar-width: thin;
  }

  h2 {
    font-size: var(--text-large);
  }

  .actions {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-2);
  }

  .actions > :global(button) {
    flex: 1;
  }

  .text {
    display: flex;
    flex-direction: column;
    gap: var(--space-2);
    padding: var(--space-3) var(--space-3) var(--space-2);
  }

  .host {
    flex: 1;
    border: 1px solid var(--line);
    border-radius: var(--radius-control);
    background: var(--well);
    font-size: var(--text-small);
    contain: size;
  }

  .foot {
    --control-height: 28px;
    display: flex;
    align-items: center;
    justify-content: space-between;
    min-height: var(--control-height);
    padding-inline-start: var(--space-1);
    font-size: var(--text-small);
  }

  /* A phone zooms in on any field whose text is smaller. */
  @media (pointer: coarse) {
    .host {
      font-size: 1rem;
    }
  }

  @media (width < 760px) {
    .writing {
      grid-template: max-content max(20rem, 80dvh) / minmax(0, 1fr);
      height: auto;
    }
  }
</style>
