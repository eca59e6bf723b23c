<!-- @component The marking page: the lesson and the hand-ins on one side, and the marks on the other. -->
<script lang="ts">
  import FilePlus from '@lucide/svelte/icons/file-plus';
  import Info from '@lucide/svelte/icons/info';
  import OwnComputer from '@/features/my-work/OwnComputer.svelte';
  import NotKept from '@/features/notices/NotKept.svelte';
  import Page from '@/features/top-bar/Page.svelte';
  import FileButton from '@/ui/FileButton.svelte';
  import Problems from '@/ui/Problems.svelte';
  import Progress from '@/ui/Progress.svelte';
  import { wording } from '@/wording';
  import { words as course } from '@/wording/course';
  import LessonChoice from './parts/LessonChoice.svelte';
  import Marks from './parts/Marks.svelte';
  import { markbook } from './parts/marks.svelte';

  const words = course.marking;
  const shared = { ...words.share, link: (base: string) => `${base}?#marking` };

  let results: HTMLElement;

  const { form, marked } = $derived(markbook);
  const playing = $derived(marked?.playing);
  const rows = $derived(playing?.result?.rows);
  const headline = $derived.by(() => {
    if (!rows) return playing?.isRunning ? words.playing : words.welcome;
    const unread = rows.filter(({ problem }) => problem !== null).length;
    return words.headline(rows.length - unread, unread);
  });

  async function mark() {
    markbook.mark();
    const { playing } = markbook.marked ?? {};
    await playing?.ended;
    // On a phone the marks are below the form.
    if (playing?.result) results?.scrollIntoView();
  }

  function add(text: string) {
    markbook.fill({ pasted: [markbook.form.pasted.trimEnd(), text].filter(Boolean).join('\n\n') });
  }
</script>

<Page {shared}>
  <div class="marking">
    <div class="card form">
      <h2>{wording.pages.marking}</h2>
      <LessonChoice />
      <label class="field pasted">
        <span class="hint">{words.handIns}</span>
        <textarea
          rows="6"
          spellcheck="false"
          placeholder={words.placeholder}
          value={form.pasted}
          oninput={(event) => markbook.fill({ pasted: event.currentTarget.value })}
        ></textarea>
      </label>
      <div class="files">
        <p class="hint" role="status">{form.pasted.trim() && words.found(markbook.handIns.length)}</p>
        <FileButton several onopen={add}><FilePlus size={14} />{words.addFiles}</FileButton>
      </div>
      <button
        type="button"
        class={['button', { primary: !marked || markbook.isOutdated }]}
        disabled={!playing?.isRunning && (!markbook.source || !form.pasted.trim())}
        onclick={() => (playing?.isRunning ? markbook.cancel() : mark())}
      >
        {playing?.isRunning ? course.cancel : rows && !markbook.isOutdated ? words.again : words.mark}
      </button>
      {#if playing?.isRunning}
        <div>
          <Progress
            value={playing.played}
            max={playing.games}
            label={course.progress(playing.played, playing.games)}
          />
        </div>
      {/if}
      <Problems problems={[...markbook.problems, ...(playing?.problems ?? [])]} placed />
      <NotKept />
      <OwnComputer />
      <p class="hint secrets"><Info size={15} />{words.secrets}</p>
    </div>
    <section class={{ waiting: !rows }} aria-label={words.results} bind:this={results}>
      <div role="status">
        <h2 class="headline">{headline}</h2>
        {#if marked}
          <p class="facts">{words.facts(marked.view.title, marked.seed, marked.view.points)}</p>
          {#if markbook.isOutdated}
            <p><b>{words.outdated}</b></p>
          {/if}
        {/if}
      </div>
      {#if marked && playing?.result}
        <Marks sheet={playing.result} view={marked.view} />
      {:else if !marked}
        <ul>
          {#each words.how as line (line)}
            <li>{line}</li>
          {/each}
        </ul>
      {/if}
    </section>
  </div>
</Page>

<style>
  .marking {
    display: grid;
    grid-template-columns: 19rem minmax(0, 1fr);
    gap: var(--space-4);
    align-items: start;
  }

  .form {
    position: sticky;
    top: 0;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-3);
    max-height: calc(100dvh - 58px - var(--space-4));
    padding: var(--space-4) 20px;
    overflow-y: auto;
  }

  .form h2 {
    font-size: var(--text-large);
  }

  textarea {
    height: 12rem;
  }

  textarea:not(:placeholder-shown) {
    font-family: var(--font-code);
    white-space: pre;

    @media (pointer: fine) {
      font-size: var(--text-tiny);
    }
  }

  .files {
    --control-height: 28px;
    display: flex;
    align-items: center;
    justify-content: space-between;
    margin-top: -4px;
    font-size: var(--text-small);
  }

  .secrets {
    display: flex;
    gap: var(--space-2);
    padding-top: var(--space-3);
    border-top: 1px solid var(--line);
  }

  .secrets :global(svg) {
    margin-top: 2px;
  }

  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    gap: var(--space-3);
  }

  .waiting {
    grid-template-columns: minmax(0, 34rem);
    justify-content: center;
    margin-top: 14dvh;
  }

  .facts,
  ul {
    color: var(--muted);
  }

  ul {
    display: grid;
    gap: var(--space-2);
    padding-inline-start: 1.2em;
    list-style: disc;
  }

  @media (width < 1000px) {
    .marking {
      grid-template-columns: minmax(0, 1fr);
    }

    .form {
      position: static;
      max-height: none;
    }

    textarea {
      height: auto;
    }

    .waiting {
      margin-top: 0;
    }
  }
</style>
