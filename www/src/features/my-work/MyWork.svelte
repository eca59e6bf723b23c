<!-- @component Everything that the user has made in this browser. -->
<script lang="ts">
  import Download from '@lucide/svelte/icons/download';
  import FolderOpen from '@lucide/svelte/icons/folder-open';
  import { problemsOf } from '@/engine/problems';
  import type { Problem } from '@/engine/types';
  import NotKept from '@/features/notices/NotKept.svelte';
  import Page from '@/features/top-bar/Page.svelte';
  import { download } from '@/platform/download';
  import { askToPersist } from '@/platform/storage';
  import FileButton from '@/ui/FileButton.svelte';
  import Problems from '@/ui/Problems.svelte';
  import { wording } from '@/wording';
  import { words } from '@/wording/my-work';
  import { enterPage } from '@/work/address';
  import { hasAnythingToPack, isBundle, packAll, unpack } from '@/work/bundle';
  import { visit } from '@/work/opening';
  import { type Piece, pieces } from '@/work/pieces';
  import { hasMarking } from '@/work/records';
  import OwnComputer from './OwnComputer.svelte';
  import Privacy from './Privacy.svelte';
  import { remove } from './parts/actions';
  import PieceRow from './parts/PieceRow.svelte';

  const shared = { ...words.share, link: (base: string) => base };
  const all = $derived(pieces.all());

  let removed = $state.raw<[string, Piece][]>([]);
  let added = $state('');
  let problems = $state.raw<Problem[]>([]);

  const isMarking = $derived(hasMarking());
  const last = $derived(removed.at(-1));

  function onremove(id: string, piece: Piece) {
    removed = [...removed, [id, piece]];
    remove(id);
  }

  function restore(id: string, piece: Piece) {
    removed = removed.slice(0, -1);
    pieces.set(id, piece);
  }

  /** A single scenario or lesson is opened, and so becomes a piece too. */
  async function openFile(text: string, name: string) {
    [added, problems] = ['', []];
    try {
      if (!isBundle(text) && !name.endsWith('.json')) return await visit(text);
      const counts = unpack(text);
      added = words.move.added(counts.added, counts.known);
    } catch (error) {
      problems = problemsOf(error);
    }
  }
</script>

<Page {shared}>
  <div class="work">
    <div class="intro">
      <h2 class="headline">{wording.pages.work}</h2>
      <p>{words.about}</p>
    </div>
    <div class="column">
      <NotKept />
      <OwnComputer />
      {#if last}
        <p class="card aside">
          <span role="status">{words.removed(last[1].title || words.untitled)}</span>
          {#key last}
            <button
              type="button"
              class="button"
              onclick={() => restore(...last)}
              {@attach (button) => button.focus()}
            >
              {wording.undo.button}
            </button>
          {/key}
        </p>
      {/if}
      {#if all.length > 0}
        <ul class="card" aria-label={words.list}>
          {#each all as [id, piece] (id)}
            <PieceRow {id} {piece} onremove={() => onremove(id, piece)} />
          {/each}
        </ul>
      {:else if !isMarking}
        <p class="card empty">{words.empty}</p>
      {/if}
      {#if isMarking}
        <p class="card aside">
          <span>{words.marking.kept}</span>
          <button type="button" class="button" onclick={() => enterPage('marking')}>
            {words.marking.open}
          </button>
        </p>
      {/if}
    </div>
    <div class="column">
      <section class="card move" aria-label={words.move.title}>
        <h3>{words.move.title}</h3>
        <p class="hint">{words.move.about}</p>
        <div>
          <button
            type="button"
            class="button"
            disabled={!hasAnythingToPack()}
            onclick={() => download(wording.notKept.fileName, packAll())}
          >
            <Download size={15} />{words.move.download}
          </button>
          <FileButton onopen={openFile}><FolderOpen size={15} />{words.move.open}</FileButton>
        </div>
        <p class="hint" role="status">{added}</p>
        <Problems {problems} placed />
      </section>
      <div class="notes">
        {#if all.length > 0}
          {#await askToPersist()}
            <p class="hint">{words.lasting.unsure}</p>
          {:then isPromised}
            <p class="hint">{words.lasting[isPromised ? 'promised' : 'unsure']}</p>
          {/await}
        {/if}
        <div><Privacy /></div>
      </div>
    </div>
  </div>
</Page>

<style>
  .work {
    display: grid;
    grid-template-columns: minmax(0, 1fr) 21rem;
    gap: var(--space-4);
    max-width: 66rem;
    margin: var(--space-2) auto 0;
  }

  .intro {
    grid-column: 1 / -1;
  }

  .intro p,
  .empty {
    color: var(--muted);
  }

  .column,
  .notes,
  .move {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-3);
    align-content: start;
  }

  ul {
    padding: var(--space-2);
  }

  .empty,
  .aside,
  .move {
    padding: var(--space-3) 18px;
  }

  .aside {
    display: flex;
    gap: var(--space-3);
    align-items: center;
    justify-content: space-between;
    overflow-wrap: anywhere;
  }

  .move {
    gap: var(--space-2);
  }

  .move div {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-2);
  }

  .notes {
    padding-inline: 19px;
  }

  @media (width < 900px) {
    .work {
      grid-template-columns: minmax(0, 1fr);
    }
  }
</style>
