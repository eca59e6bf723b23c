<!-- @component A knob that one thumb pushes about. It tells where, in units of its travel, and that it is let go. -->
<script lang="ts">
  import { onDestroy, type Snippet } from 'svelte';
  import type { Point } from '@/engine/types';

  interface Props {
    label: string;
    ontilt: (way: Point) => void;
    /** `lifted` is false if the press was cut short. */
    onrelease: (lifted: boolean) => void;
    /** A press by a screen reader or a keyboard. */
    onactivate?: () => void;
    /** From 0 to 1, shown around the knob. */
    ready?: number;
    children: Snippet;
  }

  const { label, ontilt, onrelease, onactivate, ready, children }: Props = $props();

  /** Pixels. */
  const TRAVEL = 36;

  /** Tilt counts from where the thumb came down, since nobody looks at their thumbs. */
  let thumb = $state.raw<{ id: number; from: Point }>();
  let way = $state.raw<Point>([0, 0]);

  function press(event: PointerEvent & { currentTarget: HTMLElement }) {
    if (thumb) return;
    event.currentTarget.setPointerCapture(event.pointerId);
    thumb = { id: event.pointerId, from: [event.clientX, event.clientY] };
    move(event);
  }

  function move({ pointerId, clientX, clientY }: PointerEvent) {
    if (pointerId !== thumb?.id) return;
    const [x, y] = [clientX - thumb.from[0], clientY - thumb.from[1]];
    const reach = Math.max(TRAVEL, Math.hypot(x, y));
    way = [x / reach, y / reach];
    ontilt(way);
  }

  function release({ pointerId, type }: PointerEvent) {
    if (pointerId !== thumb?.id) return;
    thumb = undefined;
    way = [0, 0];
    onrelease(type === 'pointerup');
  }

  onDestroy(() => thumb && queueMicrotask(() => onrelease(false)));
</script>

<button
  type="button"
  class={{ held: thumb }}
  aria-label={label}
  onpointerdown={press}
  onpointermove={move}
  onpointerup={release}
  onpointercancel={release}
  onclick={({ detail }) => detail === 0 && onactivate?.()}
  oncontextmenu={(event) => event.preventDefault()}
>
  <span class="well">
    <span class="knob" style:translate="{way[0] * TRAVEL}px {way[1] * TRAVEL}px" style:--ready={ready ?? 0}>
      {@render children()}
    </span>
  </span>
</button>

<style>
  button {
    display: grid;
    place-items: center;
    width: 148px;
    height: 132px;
    outline-offset: -4px;
    pointer-events: auto;
    touch-action: none;
    user-select: none;
    -webkit-user-select: none;
    -webkit-tap-highlight-color: transparent;
  }

  span {
    display: grid;
    place-items: center;
    border-radius: 50%;
  }

  .well {
    width: 108px;
    height: 108px;
    border: 1.5px solid var(--stroke);
    background: color-mix(in srgb, var(--well) 70%, transparent);
  }

  .knob {
    width: 62px;
    height: 62px;
    border: 4px solid transparent;
    background:
      linear-gradient(var(--slate) 0 0) padding-box,
      conic-gradient(var(--treasure) calc(var(--ready) * 1turn), var(--slate) 0) border-box;
    box-shadow: 0 3px 8px rgb(0 0 0 / 25%);
    color: var(--on-slate);
    font-weight: 650;
  }

  .held .well {
    border-color: var(--crew);
  }

  @media (height < 500px) {
    button {
      width: 112px;
      height: 104px;
    }

    .well {
      width: 88px;
      height: 88px;
    }

    .knob {
      width: 54px;
      height: 54px;
    }
  }
</style>
