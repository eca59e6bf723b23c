<!-- @component The open lesson's title, and the way back to the list. -->
<script lang="ts">
  import ArrowLeft from '@lucide/svelte/icons/arrow-left';
  import { wording } from '@/wording';
  import { enterPage } from '@/work/address';

  const { title }: { title: string } = $props();
</script>

<button type="button" class="button" aria-label={wording.pages.lessons} onclick={() => enterPage('lessons')}>
  <ArrowLeft size={15} /><span>{wording.pages.lessons}</span>
</button>
<b dir="auto">{title}</b>

<style>
  b {
    flex: 1;
    align-self: center;
    margin-inline-start: var(--space-1);
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  @media (width < 760px), (height < 500px) {
    span {
      display: none;
    }
  }
</style>
