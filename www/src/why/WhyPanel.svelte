<!-- @component The answer to a "why?", in place of the inspector's tab. The views are loaded on first use. -->
<script lang="ts">
  import Problems from '../controls/Problems.svelte';
  import { type Facet, inquiry, type Topic } from '../state/inquiry.svelte';
  import { wording } from '../wording';

  const { topic, facet }: { topic: Topic; facet: Facet } = $props();

  function closeOnEscape(panel: HTMLElement) {
    panel.focus({ preventScroll: true });
    panel.addEventListener('keydown', ({ key }) => key === 'Escape' && inquiry.close());
  }
</script>

<section class="why" aria-label={wording.why.panel} tabindex="-1" {@attach closeOnEscape}>
  {#await import('./Answer.svelte')}
    <p class="hint" role="status">{wording.why.loading}</p>
  {:then { default: Answer }}
    <Answer {topic} {facet} />
  {:catch}
    <Problems problems={[{ message: wording.why.notLoaded, key: null, at: null }]} />
  {/await}
</section>

<style>
  section {
    display: flex;
    flex: 1;
    flex-direction: column;
    min-height: 0;
    outline: none;
  }

  p {
    padding: var(--space-4) 22px;
  }
</style>
