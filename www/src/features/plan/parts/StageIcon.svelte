<!-- @component A task's stage as a shape. A running task's is a pie of its progress. -->
<script lang="ts">
  import CircleAlert from '@lucide/svelte/icons/circle-alert';
  import CircleArrowRight from '@lucide/svelte/icons/circle-arrow-right';
  import CircleCheck from '@lucide/svelte/icons/circle-check';
  import CircleDashed from '@lucide/svelte/icons/circle-dashed';
  import CircleDot from '@lucide/svelte/icons/circle-dot';
  import CirclePause from '@lucide/svelte/icons/circle-pause';
  import CircleQuestionMark from '@lucide/svelte/icons/circle-question-mark';
  import type { TaskStage } from '@/engine/types';

  const { stage, progress }: { stage: TaskStage | 'changing'; progress: number } = $props();

  const ICONS = {
    asked: CircleQuestionMark,
    waiting: CircleDashed,
    holding: CircleDot,
    paused: CirclePause,
    trouble: CircleAlert,
    changing: CircleArrowRight,
    done: CircleCheck,
  };
</script>

{#if stage === 'running'}
  <span style:--progress={Math.max(0.1, progress)}></span>
{:else}
  {const Icon = $derived(ICONS[stage])}
  <Icon size={20} />
{/if}

<style>
  span {
    width: 18px;
    height: 18px;
    margin: 1px;
    padding: 2px;
    border: 2px solid;
    border-radius: 50%;
    background: conic-gradient(currentColor calc(var(--progress) * 1turn), transparent 0) content-box;
  }
</style>
