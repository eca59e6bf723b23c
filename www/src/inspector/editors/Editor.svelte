<!-- @component An editor, in place of the tab that it was opened from. Each is loaded on first use. -->
<script lang="ts">
  import ChevronLeft from '@lucide/svelte/icons/chevron-left';
  import Lazy from '../../controls/Lazy.svelte';
  import { type Editor, selection } from '../../state/selection.svelte';
  import { wording } from '../../wording';

  const { page, name }: Editor = $props();

  const PAGES = {
    team: () => import('./TeamEditor.svelte'),
    type: () => import('./TypeEditor.svelte'),
    rules: () => import('./RulesEditor.svelte'),
    transitions: () => import('./TransitionsEditor.svelte'),
    roles: () => import('./RolesEditor.svelte'),
    numbers: () => import('./NumbersEditor.svelte'),
    text: () => import('../../text/TextEditor.svelte'),
  };

  const words = wording.editors;
  const heading = $derived(words.pages[page]);

  function close() {
    selection.editor = undefined;
    document.querySelector<HTMLElement>('[role="tab"][aria-selected="true"]')?.focus();
  }
</script>

<header>
  <button
    type="button"
    class="button"
    onclick={close}
    {@attach (done) => done.focus({ preventScroll: true })}
  >
    <ChevronLeft size={15} />{words.back}
  </button>
  <div>
    <h2>{heading.title(name)}</h2>
    <p class="hint">{heading.about}</p>
  </div>
</header>

<Lazy view={PAGES[page]()} props={{}} />

<style>
  header {
    display: flex;
    gap: var(--space-3);
    align-items: center;
  }

  button {
    gap: 2px;
    padding-inline-start: 6px;
  }

  h2 {
    font-size: var(--text-large);
    line-height: 1.2;
  }
</style>
