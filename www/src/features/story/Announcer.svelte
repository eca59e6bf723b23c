<!-- @component The narration for screen readers. It waits for its last words to be read, whatever the game's speed. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { clock } from '@/engine/clock.svelte';
  import { game } from '@/engine/game.svelte';
  import { wording } from '@/wording';
  import { digest } from './parts/digest';

  /** Milliseconds: between looks for news, for a word at a screen reader's usual rate, and for a breath. */
  const [LOOK, WORD, BREATH] = [400, 330, 1000];

  let said = $state('');
  /** How many lines of which story have been considered. */
  let heard = { story: '', lines: 0 };

  /** Returns the milliseconds until it is free again. */
  function announce(): number {
    said = '';
    if (clock.seekingTo !== undefined) return LOOK;
    const { lines } = game;
    const story = `${game.runs} ${game.veiledTo}`;
    const news = story === heard.story ? lines.slice(heard.lines) : lines;
    heard = { story, lines: lines.length };

    const { told, untold } = digest(news);
    if (told.length === 0) return LOOK;
    const sentences = told.map(({ sentence }) => sentence.map(({ text }) => text).join(''));
    said = [...sentences, ...(untold > 0 ? [wording.announcer.more(untold)] : [])].join(' ');
    return said.split(' ').length * WORD + BREATH;
  }

  onMount(() => {
    let timer = setTimeout(function again() {
      timer = setTimeout(again, announce());
    }, LOOK);
    return () => clearTimeout(timer);
  });
</script>

<div class="unseen" role="log" aria-label={wording.announcer.label}>
  {#if said}
    {#key said}
      <p>{said}</p>
    {/key}
  {/if}
</div>
