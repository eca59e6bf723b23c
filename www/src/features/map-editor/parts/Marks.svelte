<!-- @component What only the map's maker sees: the exit, keys' wires, what is out of reach, and the stroke in hand. -->
<script lang="ts">
  import LogOut from '@lucide/svelte/icons/log-out';
  import type { Aim } from '@/engine/generated/Aim';
  import type { Point } from '@/engine/types';
  import { camera } from '@/features/stage/camera.svelte';
  import { words } from '@/wording/map-editor';
  import { mapEditor } from '../map-editor.svelte';
  import { hand } from './cursor.svelte';
  import { TOOLS } from './tools';

  const { aim }: { aim?: Aim } = $props();

  const { exit, key_wires, out_of_reach, warnings } = $derived(mapEditor.blueprint);
  const { tool } = $derived(hand.stroke);
  const drag = $derived(typeof tool === 'string' && hand.isMidStroke ? TOOLS[tool].drag : 'none');

  /** The rectangle over two tiles and those between them, or from centre to centre. */
  function box(a: Point, b: Point, reach = 0.5) {
    const [x, y] = camera.toPage([Math.min(a[0], b[0]) - reach, Math.min(a[1], b[1]) - reach]);
    const side = (axis: 0 | 1) => Math.max(1, (Math.abs(a[axis] - b[axis]) + 2 * reach) * camera.metre);
    return { x, y, width: side(0), height: side(1) };
  }

  function line(from: Point, to: Point) {
    const [[x1, y1], [x2, y2]] = [camera.toPage(from), camera.toPage(to)];
    return { x1, y1, x2, y2 };
  }
</script>

<svg aria-hidden="true">
  <pattern id="hatching" width="8" height="8" patternUnits="userSpaceOnUse" patternTransform="rotate(45)">
    <rect width="2" height="8" />
  </pattern>
  {#each out_of_reach as [first, last]}
    <rect fill="url(#hatching)" {...box(first, last)} />
  {/each}
  {#each key_wires as [key, door]}
    <line class="wire" {...line(key, door)} />
  {/each}

  <g class="exit" transform="translate({camera.toPage(exit)})">
    <circle r="11" />
    <LogOut x={-7} y={-7} size={14} />
    {#if camera.metre >= 14}
      <text x="16" y="4">{words.tools.exit.name}</text>
    {/if}
  </g>

  {#each warnings as { at }, index}
    {#if at}
      <g class="warning" transform="translate({camera.toPage([at[0] + 0.8, at[1] - 0.8])})">
        <circle r="9" />
        <text y="4">{index + 1}</text>
      </g>
    {/if}
  {/each}

  {#if aim}
    <g class={['aim', { erases: tool === 'erase' }]}>
      {#if drag === 'box'}
        <rect
          class={{ walls: tool === 'room' }}
          rx="2"
          {...box(aim.from, aim.to, tool === 'room' ? 0 : 0.5)}
        />
      {:else}
        {#if drag === 'line'}
          <rect rx="3" {...box(aim.from, aim.from)} />
          <line {...line(aim.from, aim.to)} />
        {/if}
        <rect rx="3" {...box(aim.to, aim.to)} />
      {/if}
      <circle r="2.5" transform="translate({camera.toPage(hand.at)})" />
    </g>
  {/if}
</svg>

<style>
  svg {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    font-size: 11px;
    font-weight: 650;
    pointer-events: none;
  }

  pattern rect {
    fill: var(--trouble);
    opacity: 0.28;
  }

  .wire {
    stroke: var(--key);
    stroke-dasharray: 6 5;
    stroke-width: 1.5;
    opacity: 0.75;
  }

  .exit {
    color: var(--crew);

    circle {
      fill: var(--night);
      stroke: currentColor;
    }

    text {
      fill: currentColor;
    }
  }

  .warning {
    fill: var(--night);
    text-anchor: middle;

    circle {
      fill: var(--trouble);
      stroke: var(--night);
      stroke-width: 2;
    }
  }

  .aim {
    color: var(--ink);
    fill: currentColor;
    fill-opacity: 0.12;
    stroke: currentColor;
    stroke-width: 1.5;

    circle {
      fill-opacity: 1;
      stroke: none;
    }
  }

  .erases {
    color: var(--trouble);
  }

  .walls {
    stroke-width: 4;
  }
</style>
