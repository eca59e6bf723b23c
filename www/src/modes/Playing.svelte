<!-- @component Watching, playing and editing, with nothing locked. Every other mode starts from this screen. -->
<script lang="ts" module>
  import { game } from '@/engine/game.svelte';
  import type { Outcome } from '@/engine/types';
  import { EVERYTHING } from '@/features/allowed.svelte';
  import EditMap from '@/features/map-editor/EditMap.svelte';
  import ScenarioPicker from '@/features/picker/ScenarioPicker.svelte';
  import { TABS } from '@/features/selection.svelte';
  import DutyBar from '@/features/stage/DutyBar.svelte';
  import { focusStage } from '@/features/stage/focus';
  import EndingCard from '@/features/story/EndingCard.svelte';
  import Narration from '@/features/story/Narration.svelte';
  import PlayAgain from '@/features/story/PlayAgain.svelte';
  import Recap from '@/features/story/Recap.svelte';
  import LaterEdits from '@/features/timeline/LaterEdits.svelte';
  import PageButtons from '@/features/top-bar/PageButtons.svelte';
  import { undo } from '@/work/editing';
  import type { Screen } from './mode';

  export function playing(): Screen {
    return {
      layout: [],
      heading,
      overlays: [narration],
      ending,
      bars: [duty, laterEdits],
      cards: [],
      tabs: [...TABS],
      tabPanels: {},
      allows: EVERYTHING,
      keys: { undo },
    };
  }
</script>

{#snippet heading()}
  <ScenarioPicker />
  <EditMap />
  <PageButtons />
{/snippet}

{#snippet narration()}
  <Narration />
{/snippet}

{#snippet duty()}
  {#if game.status.duty && !game.over}
    <DutyBar duty={game.status.duty} onanswered={focusStage} />
  {/if}
{/snippet}

{#snippet laterEdits()}
  <LaterEdits />
{/snippet}

{#snippet ending(outcome: Outcome)}
  <EndingCard {outcome}>
    {#if outcome.plans > 0}
      <Recap {outcome} />
    {/if}
    {#snippet choices()}
      <PlayAgain onchosen={focusStage} />
    {/snippet}
  </EndingCard>
{/snippet}
