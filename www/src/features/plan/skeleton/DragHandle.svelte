<!-- @component The dot from which a dependency is dragged. Without a mouse, a task's form does the same. -->
<script lang="ts">
  import { words } from '@/wording/skeleton-editor';

  interface Props {
    from: string;
    onaim: (task: string | undefined) => void;
    onjoin: (task: string) => void;
  }

  const { from, onaim, onjoin }: Props = $props();

  /** From the dot's centre to the pointer, during a drag. */
  let line = $state<{ x: number; y: number }>();

  function taskUnder({ clientX, clientY }: PointerEvent): string | undefined {
    const task = document.elementFromPoint(clientX, clientY)?.closest<HTMLElement>('[data-task]')
      ?.dataset.task;
    return task === from ? undefined : task;
  }

  function onpointermove(event: PointerEvent & { currentTarget: HTMLElement }) {
    if (!event.currentTarget.hasPointerCapture(event.pointerId)) return;
    const { left, top, width, height } = event.currentTarget.getBoundingClientRect();
    line = { x: event.clientX - left - width / 2, y: event.clientY - top - height / 2 };
    onaim(taskUnder(event));
  }

  function onpointerup(event: PointerEvent) {
    const task = line && taskUnder(event);
    if (task !== undefined) onjoin(task);
  }

  function onlostpointercapture() {
    line = undefined;
    onaim(undefined);
  }
</script>

<div
  class={['handle', { dragging: line }]}
  role="presentation"
  title={words.drag(from)}
  onpointerdown={(event) => event.currentTarget.setPointerCapture(event.pointerId)}
  {onpointermove}
  {onpointerup}
  {onlostpointercapture}
>
  {#if line}
    <svg aria-hidden="true">
      <line x2={line.x} y2={line.y} />
      <circle cx={line.x} cy={line.y} r="4" />
    </svg>
  {/if}
</div>

<style>
  .handle {
    position: absolute;
    bottom: -13px;
    left: calc(50% - 12px);
    z-index: 1;
    display: grid;
    place-items: center;
    width: 24px;
    height: 24px;
    cursor: grab;
    touch-action: none;
    user-select: none;
  }

  .handle::before {
    content: "";
    width: 11px;
    height: 11px;
    border: 2px solid var(--crew);
    border-radius: 50%;
    background: var(--panel);
  }

  .handle:hover::before {
    background: var(--crew);
  }

  .dragging {
    z-index: 2;
    cursor: grabbing;
  }

  svg {
    position: absolute;
    top: 50%;
    left: 50%;
    width: 1px;
    height: 1px;
    overflow: visible;
    fill: var(--crew);
    pointer-events: none;
  }

  line {
    stroke: var(--crew);
    stroke-dasharray: 0 6;
    stroke-linecap: round;
    stroke-width: 3;
  }
</style>
