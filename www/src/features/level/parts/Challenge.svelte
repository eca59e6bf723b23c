<!-- @component A link that dares a friend to the same level and seed. It is copied as it appears. -->
<script lang="ts">
  import { game } from '@/engine/game.svelte';
  import { core } from '@/engine/module';
  import { problemsOf } from '@/engine/problems';
  import { timeOf } from '@/engine/time';
  import { copyText } from '@/platform/clipboard';
  import LinkText from '@/ui/LinkText.svelte';
  import Problems from '@/ui/Problems.svelte';
  import { words as controls } from '@/ui/words';
  import { wording } from '@/wording';
  import { linkBase, linksTravel } from '@/work/address';

  const { won }: { won: boolean } = $props();

  const words = wording.level;
  const { link, problems } = $derived.by(() => {
    try {
      const note = won ? words.boast(timeOf(game.tick)) : words.dare;
      return { link: core.linkToStart(linkBase, note), problems: [] };
    } catch (error) {
      return { link: '', problems: problemsOf(error) };
    }
  });
</script>

<Problems {problems} />
{#if link}
  <LinkText {link} />
  <p class="hint" role="status">
    {#await copyText(link) then isCopied}
      {isCopied ? words.copied : controls.clipboard.notCopied}
    {/await}
    {linksTravel ? '' : wording.share.local}
  </p>
{/if}
