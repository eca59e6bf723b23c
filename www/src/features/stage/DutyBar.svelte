<!-- @component What the team asks of the person who plays one of its members, and their answer. -->
<script lang="ts">
  import { clock } from '@/engine/clock.svelte';
  import { game } from '@/engine/game.svelte';
  import { core } from '@/engine/module';
  import type { Duty } from '@/engine/types';
  import Portrait from '@/features/cast/Portrait.svelte';
  import Words from '@/features/story/Words.svelte';
  import { wording } from '@/wording';
  import { send } from '@/work/editing';

  const { duty, onanswered }: { duty: Duty; onanswered: () => void } = $props();

  const words = wording.duty;
  const { stage, sentence, countdown } = $derived(duty);
  const seconds = $derived(Math.ceil((countdown?.left ?? 0) / core.ticksPerSecond()));
  let answeredAt = $state<number>();

  function answer(accepts: boolean) {
    send({ answer: accepts });
    answeredAt = game.tick;
    onanswered();
  }
</script>

<section class={[stage, { warned: stage === 'working' && countdown }]} aria-label={words.label}>
  <span class="face"><Portrait name={game.status.player ?? ''} size={32} /></span>
  <div>
    <p aria-live="polite"><Words {sentence} /></p>
    {#if answeredAt === game.tick && !clock.playing}
      <p class="hint">{wording.agent.waiting}</p>
    {:else if countdown}
      <p class="time" role="timer">{stage === 'offered' ? words.toAnswer(seconds) : words.toMove(seconds)}</p>
    {/if}
  </div>
  {#if stage === 'offered'}
    {#each [
      [true, words.accept, words.keys.yes],
      [false, words.refuse, words.keys.no],
    ] as const as [accepts, label, key] (key)}
      <button
        type="button"
        class={['button', { primary: accepts }]}
        aria-keyshortcuts={key}
        onclick={() => answer(accepts)}
      >
        {label}<kbd aria-hidden="true">{key}</kbd>
      </button>
    {/each}
  {:else if stage === 'waiting' || stage === 'working'}
    <!-- A double click on Refuse or Accept must not land on this. -->
    <button type="button" class="button quiet" onclick={({ detail }) => detail < 2 && answer(false)}>
      {words.giveUp}
    </button>
  {/if}
  {#if countdown}
    <span class="fuse" style:scale="{countdown.left / countdown.of} 1"></span>
  {/if}
</section>

<style>
  section {
    --tone: var(--line);
    position: relative;
    display: flex;
    flex: none;
    gap: var(--space-2);
    align-items: center;
    min-height: 56px;
    padding: var(--space-1) var(--space-3) var(--space-1) 20px;
    overflow: hidden;
    border: 1px solid var(--tone);
    border-radius: var(--radius-panel);
    background: var(--panel);
    transition: background 0.25s;
  }

  .offered {
    --tone: var(--crew);
    background: var(--crew-wash);
    animation: call 0.8s ease-out;
  }

  .warned,
  .replaced {
    --tone: var(--trouble);
    background: var(--trouble-wash);
  }

  .face {
    display: flex;
    margin-inline-end: var(--space-1);
  }

  div {
    flex: 1;
    font-weight: 570;
    line-height: 1.3;
  }

  .free div {
    color: var(--muted);
    font-weight: 400;
  }

  .time {
    color: var(--tone);
    font-size: var(--text-small);
  }

  kbd {
    padding: 0 5px;
    border: 1px solid;
    border-radius: 5px;
    font: inherit;
    font-size: var(--text-tiny);
    opacity: 0.7;
  }

  .fuse {
    position: absolute;
    inset: auto 0 0;
    height: 4px;
    background: var(--tone);
    transform-origin: left;
  }

  @keyframes call {
    from {
      box-shadow: 0 0 0 10px color-mix(in srgb, var(--tone) 45%, transparent);
    }
  }

  @media (pointer: coarse) {
    kbd {
      display: none;
    }
  }

  @media (width < 760px), (height < 500px) {
    section {
      gap: 6px;
      min-height: 62px;
      padding-inline: var(--space-3) var(--space-2);
      border-width: 0 0 1px;
      border-radius: 0;
      font-size: var(--text-small);
    }

    .face,
    kbd {
      display: none;
    }

    .button {
      padding-inline: var(--space-2);
    }
  }
</style>
