<!-- @component The answer to a "why?", in place of the inspector's tab. The views are loaded on first use. -->
<script lang="ts">
  import { type Facet, inquiry, type Topic } from '@/features/inquiry.svelte';
  import Lazy from '@/ui/Lazy.svelte';
  import { wording } from '@/wording';

  const { topic, facet }: { topic: Topic; facet: Facet } = $props();

  function closeOnEscape(panel: HTMLElement) {
    panel.focus({ preventScroll: true });
    panel.addEventListener('keydown', ({ key }) => key === 'Escape' && inquiry.close());
  }
</script>

<section class="why" aria-label={wording.why.panel} tabindex="-1" {@attach closeOnEscape}>
  <Lazy view={import('./parts/Answer.svelte')} props={{ topic, facet }} />
</section>

<style>
  section {
    display: flex;
    flex: 1;
    flex-direction: column;
    min-height: 0;
    outline: none;
  }
</style>
