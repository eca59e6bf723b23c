<!-- @component What can be done to the door or key that was clicked. -->
<script lang="ts">
  import type { Command, Fault } from '../core/types';
  import Menu from '../stage/Menu.svelte';
  import type { Placing } from '../stage/menu';
  import { game } from '../state/game.svelte';
  import { titled, wording } from '../wording';
  import { itemFor, thingOf } from './choices';

  const { fault, goTo, ...placing }: { fault: Fault; goTo: Command | null } & Placing = $props();

  const walk = $derived(
    goTo && game.status.player !== null && { label: wording.stage.menu.walk, command: goTo },
  );
</script>

<Menu title={titled(thingOf(fault))} items={[walk || [], itemFor(fault)].flat()} {...placing} />
