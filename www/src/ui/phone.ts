import { MediaQuery } from 'svelte/reactivity';

/** A phone, held either way. The styles use the same query. */
export const phone = new MediaQuery('(width < 760px), (height < 500px)');
