<!-- @component The numbers of the game that is being played. -->
<script lang="ts">
  import Setting from '../../settings/Setting.svelte';
  import Settings from '../../settings/Settings.svelte';
  import { game } from '../../state/game.svelte';
</script>

<Setting path={['time_limit']} />
<Settings path={[game.scenario.game]} />
