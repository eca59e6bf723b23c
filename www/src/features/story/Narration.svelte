<!-- @component The one line on the stage: the invitation at first, and then what has just happened. -->
<script lang="ts">
  import { clock } from '@/engine/clock.svelte';
  import { game } from '@/engine/game.svelte';
  import { core } from '@/engine/module';
  import { allowed } from '@/features/allowed.svelte';
  import { firstHint } from '@/features/first-hint.svelte';
  import { wording } from '@/wording';
  import { narration } from './narration.svelte';
  import WhyButton from './WhyButton.svelte';
  import Words from './Words.svelte';

  /** Seconds for which the invitation has the line to itself. After that, or an edit, it fills silences. */
  const INSISTS = 20;
  const TURNING_POINT = 3;

  const marked = $derived(firstHint.marked === undefined ? undefined : game.cast.agents[firstHint.marked]);
  const insists = $derived(game.preset !== undefined && game.tick < INSISTS * core.ticksPerSecond());
  const invites = $derived(insists || !narration.line);
  const sentence = $derived.by(() => {
    if (clock.awaitsFirstMove && allowed.pointer === 'chase') return wording.level.howTo;
    if (marked && invites) return wording.invitation(marked.name);
    return narration.line?.sentence ?? (firstHint.open ? wording.openInvitation : undefined);
  });
  /** Only a turning point is worth a button on the stage. */
  const question = $derived.by(() => {
    const { line } = narration;
    return line && line.sentence === sentence && line.weight === TURNING_POINT && !game.over
      ? line.question
      : null;
  });
</script>

<div class="narration">
  <!-- It changes faster than it can be spoken. The announcer speaks for it. -->
  <p role="status" aria-live="off" aria-label={wording.narration}>
    {#if sentence && !game.over}
      {#key sentence}
        <span><Words {sentence} coloured /></span>
      {/key}
    {/if}
  </p>
  {#if question}
    <WhyButton topic={question} />
  {/if}
</div>

<style>
  div {
    position: absolute;
    inset: auto 104px 0;
    display: flex;
    gap: var(--space-2);
    align-items: center;
    justify-content: center;
    min-height: 56px;
    padding-block: 2px;
    color: var(--ink);
    font-size: var(--text-large);
    font-variant-numeric: normal;
    line-height: 1.25;
    text-align: center;
    text-wrap: balance;
    pointer-events: none;
  }

  span {
    animation: appear 0.3s ease-out;
  }

  @keyframes appear {
    from {
      opacity: 0;
    }
  }

  @container stage (width < 44rem) {
    div {
      font-size: 1rem;
    }
  }

  @container stage (width < 560px) {
    div {
      inset-inline: var(--space-2);
    }
  }

  @media (width < 760px) {
    div {
      min-height: 46px;
      font-size: var(--text-body);
    }
  }
</style>
