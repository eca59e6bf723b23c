<!-- @component The rules that change roles during a game. -->
<script lang="ts">
  import Problems from '../../controls/Problems.svelte';
  import { TRANSITIONS } from '../../rules/kinds';
  import Rules from '../../rules/Rules.svelte';
  import { game } from '../../state/game.svelte';
  import { wording } from '../../wording';

  const problems = $derived(
    game.relations.cut_off.map((rule) => ({ message: wording.relations.cutOff(rule), key: null, at: null })),
  );
</script>

<Problems {problems} />
<Rules kind={TRANSITIONS} />
