<!-- @component A task of a social plan: how it stands, and who has it. -->
<script lang="ts">
  import ArrowRight from '@lucide/svelte/icons/arrow-right';
  import AgentChip from '../../cast/AgentChip.svelte';
  import type { TaskView } from '../../core/types';
  import { selection } from '../../state/selection.svelte';
  import StageIcon from './StageIcon.svelte';

  const { task }: { task: TaskView } = $props();

  const stage = $derived(task.replaced && task.stage !== 'trouble' ? 'changing' : task.stage);
</script>

<div class={['card', stage, { selected: selection.agent === task.agent }]} data-stage={stage}>
  <StageIcon {stage} progress={task.progress ?? 0} />
  <div class="text">
    <p title={task.action}><b>{task.name}</b> {task.action}</p>
    <p class="note">{task.note}</p>
  </div>
  <div class={['who', { handover: task.replaced }]}>
    {#if task.replaced}
      <AgentChip name={task.replaced} tone="leaving" />
      <ArrowRight size={15} />
    {/if}
    {#key task.agent}
      <AgentChip name={task.agent} tone={task.replaced ? 'arriving' : undefined} />
    {/key}
  </div>
  {#if stage === 'running' && task.progress !== null}
    <div class="progress" style:scale="{task.progress} 1"></div>
  {/if}
</div>

<style>
  .card {
    --tone: var(--muted);
    position: relative;
    display: grid;
    grid-template-columns: 20px minmax(0, 1fr) auto;
    gap: 6px var(--space-2);
    align-items: center;
    padding: 7px var(--space-2) 7px 10px;
    overflow: hidden;
    border: 1.5px solid var(--line);
    border-radius: 11px;
    background: var(--panel);
    color: var(--tone);
    transition: border-color 0.25s;
  }

  .running,
  .holding {
    --tone: var(--crew);
    border-color: var(--tone);
  }

  .trouble,
  .changing {
    --tone: var(--trouble);
    border-color: var(--tone);
    box-shadow: 0 0 0 3px color-mix(in srgb, var(--tone) 16%, transparent);
    animation: alarm 0.7s ease-out;
  }

  .selected {
    outline: 2px solid var(--hover);
  }

  p {
    color: var(--ink);
    font-size: var(--text-small);
    line-height: 1.3;
  }

  b {
    font-size: var(--text-body);
  }

  .done p,
  .note {
    color: var(--tone);
  }

  .who {
    display: flex;
    gap: 6px;
    align-items: center;
  }

  .who :global(button:not([aria-pressed="true"], .leaving)) {
    color: var(--ink);
  }

  .handover {
    grid-column: 2 / -1;
  }

  .progress {
    position: absolute;
    inset: auto 0 0;
    height: 3px;
    background: var(--tone);
    transform-origin: left;
    transition: scale 0.1s linear;
  }

  @keyframes alarm {
    from {
      box-shadow: 0 0 0 10px color-mix(in srgb, var(--tone) 35%, transparent);
    }
  }
</style>
