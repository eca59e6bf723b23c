<!-- @component Why this goal: the options as they were at a decision, or as they are now. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { game } from '@/engine/game.svelte';
  import type { Reasoning } from '@/engine/types';
  import { words } from '@/wording/why';
  import Pipeline from './Pipeline.svelte';
  import Sheet from './Sheet.svelte';
  import Switch from './Switch.svelte';

  const { reasoning, beside }: { reasoning: Reasoning; beside: Snippet } = $props();

  const MOMENTS = ['decided', 'now'] as const;

  let moment = $state<(typeof MOMENTS)[number]>('decided');

  const then = $derived(moment === 'decided' ? reasoning.pipeline : null);
  const pipeline = $derived(then ?? game.options(reasoning.team));
</script>

<Sheet
  title={words.pipeline.title}
  trail={[reasoning.goal]}
  tick={then ? reasoning.tick : game.tick}
  sentence={pipeline?.sentence}
  {beside}
>
  {#if pipeline}
    <Pipeline {pipeline} />
  {:else}
    <p>{words.pipeline.none}</p>
  {/if}
  {#if reasoning.pipeline}
    <div>
      <Switch
        label={words.pipeline.when}
        value={moment}
        options={MOMENTS}
        show={(own) => words.pipeline[own]}
        onpick={(own) => (moment = own)}
      />
    </div>
  {/if}
</Sheet>

<style>
  div {
    justify-self: start;
  }
</style>
