<!-- @component The ways from the game to the lessons and the Lab. -->
<script lang="ts">
  import FlaskConical from '@lucide/svelte/icons/flask-conical';
  import GraduationCap from '@lucide/svelte/icons/graduation-cap';
  import { wording } from '@/wording';
  import { enterPage } from '@/work/address';

  const PAGES = [
    ['lessons', GraduationCap],
    ['lab', FlaskConical],
  ] as const;
</script>

{#each PAGES as [page, Icon] (page)}
  <button
    type="button"
    class="button quiet"
    data-opens={page}
    aria-label={wording.pages[page]}
    onclick={() => enterPage(page)}
  >
    <Icon size={16} /><span>{wording.pages[page]}</span>
  </button>
{/each}

<style>
  [data-opens="lessons"] {
    margin-inline-start: auto;
  }

  @media (width < 760px), (height < 500px) {
    [data-opens="lessons"] {
      margin: 0;
    }

    span {
      display: none;
    }
  }
</style>
