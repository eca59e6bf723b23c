<!-- @component Drawing a Treasure Hunt map. The game waits at its start, and each stroke restarts it. -->
<script lang="ts" module>
  import { game } from '@/engine/game.svelte';
  import type { Point } from '@/engine/types';
  import { without } from '@/features/allowed.svelte';
  import { camera } from '@/features/stage/camera.svelte';
  import { focusStage } from '@/features/stage/focus';
  import Lazy from '@/ui/Lazy.svelte';
  import { wording } from '@/wording';
  import { work } from '@/work/current.svelte';
  import type { Mode } from './mode';

  const travel = (way: 'undo' | 'redo') => () =>
    import('@/features/map-editor/map-editor.svelte').then(({ mapEditor }) => mapEditor[way]());

  export const mapEditor: Mode = {
    isOn: () => work.isDrawing && game.traits.hasMapEditor,
    screen: (under) => ({
      ...under,
      layout: ['drawing'],
      marks: undefined,
      sheet,
      overlays: [],
      ending: undefined,
      bars: [],
      cards: [],
      side: panel,
      allows: { ...without(under.allows, 'game', 'hint', 'props', 'timeline'), pointer: 'draw' },
      // The page's own Undo would stop at every game that was played on the map.
      keys: { undo: travel('undo'), redo: travel('redo') },
    }),
    leave() {
      camera.paper = undefined;
    },
  };
</script>

{#snippet sheet(size: Point)}
  {#await import('@/features/map-editor/Sheet.svelte') then { default: Sheet }}
    <Sheet {size} />
  {:catch}
    <p class="hint" role="status">{wording.failure.notLoaded}</p>
  {/await}
{/snippet}

{#snippet panel()}
  <Lazy view={import('@/features/map-editor/Panel.svelte')} props={{ onplay: focusStage }} />
{/snippet}
