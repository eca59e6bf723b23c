<!-- @component The roles that each team holds toward each. A click on a cell changes them. -->
<script lang="ts">
  import TeamBadge from '@/features/cast/TeamBadge.svelte';
  import { titled, wording } from '@/wording';
  import Cell from './parts/Cell.svelte';
  import { pairOf } from './parts/pairs.svelte';
  import { teamsInOrder } from './parts/teams.svelte';

  const words = wording.relations;
  const teams = $derived(teamsInOrder());
  const tight = $derived(teams.length > 3);
  /** Beyond four teams the words no longer fit. The graph below says what each sign means. */
  const bySigns = $derived(teams.length > 4);
</script>

<div class={['matrix', { tight, signs: bySigns }]} style:--teams={teams.length}>
  <table>
    <thead>
      <tr>
        <td></td>
        {#each teams as { name: team } (team)}
          <th scope="col"><span class="hint">{words.toward}</span> {titled(team)}</th>
        {/each}
      </tr>
    </thead>
    <tbody>
      {#each teams as { name: who } (who)}
        <tr>
          <th scope="row" title={titled(who)}>
            <div><TeamBadge team={who} size={20} /><span aria-hidden="true">{titled(who)}</span></div>
          </th>
          {#each teams as { name: toward } (toward)}
            <td><Cell pair={pairOf(who, toward)} shows={bySigns ? 'signs' : tight ? 'words' : 'both'} /></td>
          {/each}
        </tr>
      {/each}
    </tbody>
  </table>
</div>

<style>
  .matrix {
    --names: 76px;
    --column: 76px;
    margin: 0 -4px;
    overflow-x: auto;
  }

  table {
    width: 100%;
    min-width: calc(var(--names) + var(--teams) * var(--column));
    table-layout: fixed;
    border-spacing: 4px;
    font-size: var(--text-small);
  }

  th,
  td {
    padding: 0;
    font-weight: 620;
  }

  td > :global(div) {
    container: cell / inline-size;
  }

  thead td {
    width: var(--names);
  }

  th div {
    display: flex;
    gap: 6px;
    align-items: center;
  }

  th,
  th span {
    overflow: hidden;
    text-overflow: ellipsis;
  }

  /* With more teams the rows go by their badges, and the cells by their words. */
  .tight {
    --names: 22px;
  }

  .signs {
    --column: 50px;
  }

  .signs th {
    white-space: nowrap;
  }

  .tight table {
    font-size: var(--text-tiny);
  }

  .tight thead .hint {
    display: block;
    font-size: inherit;
  }

  .tight th div > span:last-child {
    display: none;
  }
</style>
