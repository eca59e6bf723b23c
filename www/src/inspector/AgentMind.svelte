<!-- @component One agent: what it does and why, its roles, and what can be done to it. -->
<script lang="ts">
  import { agentNamed } from '../cast/lookup.svelte';
  import Portrait from '../cast/Portrait.svelte';
  import Section from '../controls/Section.svelte';
  import type { Command } from '../core/types';
  import { clock } from '../state/clock.svelte';
  import { game } from '../state/game.svelte';
  import Sentences from '../story/Sentences.svelte';
  import Words from '../story/Words.svelte';
  import { titled, wording } from '../wording';
  import EditorLink from './editors/EditorLink.svelte';
  import RoleIcon from './relations/RoleIcon.svelte';

  const { name }: { name: string } = $props();

  const words = wording.agent;
  const menu = wording.stage.menu;
  const agent = $derived(agentNamed(name));
  const view = $derived(game.agent(name));
  const isPlayer = $derived(game.status.player === name);
  let sentAt = $state<number>();

  function send(command: Command) {
    game.send(command);
    sentAt = game.tick;
  }
</script>

{#if agent && view}
  {const { down, doing, steps, passed_over } = $derived(view.thoughts)}
  <header>
    <Portrait {name} size={44} />
    <div>
      <h2>{name}</h2>
      <p class="hint">{words.who(agent.kind, agent.teamName)}</p>
    </div>
    {#if !game.over}
      <button type="button" class="button" onclick={() => send(down ? { revive: name } : { stun: name })}>
        {down ? menu.revive : menu.stun[game.scenario.game]}
      </button>
      <button type="button" class="button" onclick={() => send({ take_over: isPlayer ? null : name })}>
        {isPlayer ? menu.letGo : menu.takeOver}
      </button>
    {/if}
  </header>
  {#if sentAt === game.tick && !clock.playing}
    <p class="hint" role="status">{words.waiting}</p>
  {/if}

  <p class="doing"><Words sentence={doing} /></p>

  <Section title={words.roles} aside={words.rolesAside}>
    <ul>
      {#each view.roles as { role, toward } (role)}
        <li><RoleIcon {role} /><b>{titled(role)}</b><span>{words.toward(toward)}</span></li>
      {:else}
        <li class="hint">{words.noRoles}</li>
      {/each}
    </ul>
  </Section>

  {#if steps.length > 0}
    <Section title={words.steps} aside={words.stepsAside}>
      <ol>
        {#each steps as step, index}
          <li><span class="number">{index + 1}</span>{step}</li>
        {/each}
      </ol>
    </Section>
  {/if}

  {#if passed_over.length > 0}
    <Section title={words.passedOver} aside={words.passedOverAside}
      ><Sentences sentences={passed_over} /></Section
    >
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

  li {
    display: flex;
    gap: var(--space-2);
    align-items: center;
    padding: 6px 0;
    border-top: 1px solid var(--line);
    font-size: var(--text-small);
  }

  li b {
    flex: none;
  }

  .number {
    display: grid;
    flex: none;
    place-items: center;
    width: 20px;
    height: 20px;
    border-radius: 50%;
    background: var(--well);
    font-size: var(--text-tiny);
    font-weight: 650;
  }

  li:first-child .number {
    background: var(--crew);
    color: var(--panel);
  }
</style>
