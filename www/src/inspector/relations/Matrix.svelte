<!-- @component The roles that each team holds toward each. A click on a cell changes them. -->
<script lang="ts">
  import Popover from '../../controls/Popover.svelte';
  import TeamBadge from '../../stage/TeamBadge.svelte';
  import { game } from '../../state/game.svelte';
  import { titled, wording } from '../../wording';
  import RoleIcon from './RoleIcon.svelte';
  import RoleMenu from './RoleMenu.svelte';
  import { teamsInOrder } from './teams.svelte';

  const words = wording.relations;
  const teams = $derived(teamsInOrder());
</script>

<div class={['matrix', { tight: teams.length > 3 }]} style:--teams={teams.length}>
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
      {#each teams as { name: who, id: row } (who)}
        <tr>
          <th scope="row" title={titled(who)}>
            <div><TeamBadge team={who} size={20} /><span aria-hidden="true">{titled(who)}</span></div>
          </th>
          {#each teams as { name: toward, id: column } (toward)}
            {const held = $derived(game.matrix[row]?.[column] ?? [])}
            <td class={{ opposing: held.includes('opposing'), none: held.length === 0, own: who === toward }}>
              <Popover class="cell" aria-label={words.cell(who, toward, held)}>
                {#snippet face()}
                  {#each held as role (role)}
                    <span class="role"><RoleIcon {role} />{titled(role)}</span>
                  {:else}
                    <span class="role"><RoleIcon />{words.none}</span>
                  {/each}
                {/snippet}
                {#snippet panel(close)}
                  <RoleMenu {who} {toward} {held} {close} />
                {/snippet}
              </Popover>
            </td>
          {/each}
        </tr>
      {/each}
    </tbody>
  </table>
</div>

<style>
  .matrix {
    --names: 76px;
    margin: 0 -4px;
    overflow-x: auto;
  }

  table {
    width: 100%;
    min-width: calc(var(--names) + var(--teams) * 76px);
    table-layout: fixed;
    border-spacing: 4px;
    font-size: var(--text-small);
  }

  th,
  td {
    padding: 0;
    font-weight: 620;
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

  td > :global(.cell) {
    display: grid;
    place-content: center;
    width: 100%;
    min-height: 34px;
    padding: 2px;
    overflow: hidden;
    border: 1px solid transparent;
    border-radius: var(--radius-control);
    background: var(--crew-wash);
    color: var(--crew);
    transition: background 0.25s;
  }

  td.own > :global(.cell) {
    background: var(--well);
    color: var(--muted);
  }

  td.none > :global(.cell) {
    border-color: var(--line);
    background: none;
    color: var(--muted);
  }

  td.opposing > :global(.cell) {
    background: var(--slate);
    color: var(--on-slate);
  }

  td > :global(.cell:hover),
  td:has(:global(:popover-open)) > :global(.cell) {
    box-shadow: 0 0 0 2px var(--crew);
  }

  .role {
    display: flex;
    gap: var(--space-1);
    align-items: center;
    justify-content: center;
    white-space: nowrap;
  }

  /* With more teams the rows go by their badges, and the cells by their words. */
  .tight {
    --names: 22px;
  }

  .tight table {
    font-size: var(--text-tiny);
  }

  .tight thead .hint {
    display: block;
    font-size: inherit;
  }

  .tight th div > span:last-child,
  .tight .role :global(svg) {
    display: none;
  }
</style>
