<!-- @component The controls for two thumbs: one moves, and the other acts, or aims and fires. -->
<script lang="ts">
  import Crosshair from '@lucide/svelte/icons/crosshair';
  import Move from '@lucide/svelte/icons/move';
  import { game } from '@/engine/game.svelte';
  import type { Point } from '@/engine/types';
  import { allowed } from '@/features/allowed.svelte';
  import { wording } from '@/wording';
  import { controls } from './controls.svelte';
  import Stick from './parts/Stick.svelte';

  /** Shares of a stick's travel: up to the first it rests, and from the second it fires. */
  const [REST, FIRE] = [0.28, 0.9];

  const words = wording.stage.thumbs;
  const aims = $derived(controls.isArmed);
  const isIdle = $derived(allowed.pointer === 'aim' && !aims);
  /** Whether the right thumb has acted since it came down. If not, lifting it does. */
  let acted = false;

  function onAct(way: Point) {
    const tilt = Math.hypot(...way);
    controls.sight = aims && tilt > REST ? { along: way } : undefined;
    if (!aims || tilt > FIRE) {
      acted = true;
      controls.pull(aims);
    } else {
      letGo();
    }
  }

  function onLift(lifted: boolean) {
    if (lifted && !acted) controls.act(true);
    acted = false;
    controls.sight = undefined;
    letGo();
  }

  /** The weapon may have come or gone since the thumb came down. */
  function letGo() {
    controls.release(true);
    controls.release(false);
  }
</script>

<section aria-label={words.label}>
  <Stick
    label={words.move}
    ontilt={(way) => controls.tilt(Math.hypot(...way) > REST ? way : undefined)}
    onrelease={() => controls.tilt(undefined)}
  >
    <Move size={22} />
  </Stick>
  <p class="hint">{words.hint[isIdle ? 'unarmed' : game.scenario.game]}</p>
  {#if !isIdle}
    <Stick
      label={aims ? words.fire : words.act}
      ready={controls.hero?.ready ?? undefined}
      ontilt={onAct}
      onrelease={onLift}
      onactivate={() => controls.act(false)}
    >
      {#if aims}
        <Crosshair size={24} />
      {:else}
        {words.act}
      {/if}
    </Stick>
  {/if}
</section>

<style>
  section {
    display: flex;
    align-items: center;
    justify-content: space-between;
    pointer-events: none;
  }

  p {
    display: none;
    flex: 1;
    margin-inline: -12px;
    font-size: var(--text-tiny);
    text-align: center;
  }

  /* On an upright phone they have a row of their own. */
  @media (width < 540px), ((width < 760px) and (height >= 500px)) {
    section {
      padding-bottom: env(safe-area-inset-bottom);
      border-top: 1px solid var(--line);
      background: var(--page);
    }

    p {
      display: block;
    }
  }
</style>
