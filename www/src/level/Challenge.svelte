<!-- @component A link that dares a friend to the same level and seed. It is copied as it appears. -->
<script lang="ts">
  import LinkText from '../controls/LinkText.svelte';
  import Problems from '../controls/Problems.svelte';
  import { core } from '../core/module';
  import { problemsOf } from '../core/problems';
  import { linkBase, linksTravel } from '../state/address';
  import { game } from '../state/game.svelte';
  import { timeOf } from '../transport/time';
  import { wording } from '../wording';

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
  const copy = async (text: string) => navigator.clipboard.writeText(text);
</script>

<Problems {problems} />
{#if link}
  <LinkText {link} />
  <p class="hint" role="status">
    {#await copy(link) then}
      {words.copied}
    {:catch}
      {wording.share.notCopied}
    {/await}
    {linksTravel ? '' : wording.share.local}
  </p>
{/if}
