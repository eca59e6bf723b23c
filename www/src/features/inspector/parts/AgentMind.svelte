<!-- @component One agent: what it does and why, its roles, and what can be done to it. -->
<script lang="ts">
  import Eye from '@lucide/svelte/icons/eye';
  import { clock } from '@/engine/clock.svelte';
  import { game } from '@/engine/game.svelte';
  import type { Command, Question } from '@/engine/types';
  import { allowed } from '@/features/allowed.svelte';
  import { agentNamed } from '@/features/cast/lookup.svelte';
  import Portrait from '@/features/cast/Portrait.svelte';
  import { inquiry } from '@/features/inquiry.svelte';
  import EditorLink from '@/features/settings/EditorLink.svelte';
  import Lines from '@/features/story/Lines.svelte';
  import Words from '@/features/story/Words.svelte';
  import Mind from '@/features/why/Mind.svelte';
  import Section from '@/ui/Section.svelte';
  import { wording } from '@/wording';
  import { send } from '@/work/editing';

  const { name }: { name: string } = $props();

  const LATEST = 3;

  const words = wording.agent;
  const menu = wording.stage.menu;
  const agent = $derived(agentNamed(name));
  const view = $derived(game.agent(name));
  const isPlayer = $derived(game.status.player === name);
  const decisions = $derived(latest('plan', [name]));
  const sides = $derived(latest('sides', [name, agent?.teamName]));
  let sentAt = $state<number>();

  /** The last few lines that raise a kind of question and name one of these. */
  function latest(about: Question['about'], names: (string | undefined)[]) {
    const raising = game.lines.filter(({ question }) => question?.about === about);
    return raising.filter(({ sentence }) => sentence.some(({ text }) => names.includes(text))).slice(-LATEST);
  }

  function order(command: Command) {
    send(command);
    sentAt = game.tick;
  }
</script>

{#if agent && view}
  {const { down, doing } = $derived(view.thoughts)}
  <header>
    <Portrait {name} size={44} />
    <div>
      <h2>{name}</h2>
      <p class="hint">{words.who(agent.kind, agent.teamName)}</p>
    </div>
    {#if !game.over && allowed.shows('faults')}
      <button type="button" class="button" onclick={() => order(down ? { revive: name } : { stun: name })}>
        {down ? menu.revive : menu.stun[game.scenario.game]}
      </button>
    {/if}
    {#if !game.over && allowed.shows('play')}
      <button type="button" class="button" onclick={() => order({ take_over: isPlayer ? null : name })}>
        {isPlayer ? menu.letGo : menu.takeOver}
      </button>
    {/if}
  </header>
  {#if sentAt === game.tick && !clock.playing}
    <p class="hint" role="status">{words.waiting}</p>
  {/if}

  <p class="doing"><Words sentence={doing} /></p>

  <Mind {view} />

  {#if allowed.shows('beliefs')}
    <button type="button" class="button knows" onclick={() => inquiry.ask({ about: 'knows', party: name })}>
      <Eye size={15} />{words.knows(name)}
    </button>
  {/if}

  {#if decisions.length > 0}
    <Section title={words.decisions}><Lines lines={decisions} /></Section>
  {/if}
  {#if sides.length > 0}
    <Section title={words.sides}><Lines lines={sides} /></Section>
  {/if}

  <EditorLink page="type" name={agent.kind} />
{/if}

<style>
  header {
    display: flex;
    gap: var(--space-2);
    align-items: center;
  }

  header div {
    flex: 1;
    margin-inline-start: var(--space-1);
  }

  h2 {
    font-size: var(--text-large);
    line-height: 1.2;
  }

  /* Room for two lines, so that what is below stands still. */
  .doing {
    align-content: center;
    min-height: calc(2lh + 2 * var(--space-3));
    padding: var(--space-3) var(--space-4);
    border-radius: var(--radius-control);
    background: var(--well);
  }

  .knows {
    justify-self: start;
  }
</style>
