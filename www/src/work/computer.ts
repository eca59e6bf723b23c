// The acts that concern all of a user's data on this computer.

import { channelOfTabs, keep, keptKeys, onKeptElsewhere, STORES } from '@/platform/storage';
import { here } from './address';
import { work } from './current.svelte';
import { adoptEarlierWork, EARLIER_PREFIX } from './earlier';
import { pieces } from './pieces';
import { COMPUTER, store } from './store.svelte';

const tabs = channelOfTabs();

export async function declareComputer(computer: 'own' | 'shared'): Promise<void> {
  store.declare(computer);
  await adoptEarlierWork();
  settleIn();
}

/** Keeps what may now be kept, together with what has come into view. */
function settleIn(): void {
  store.retry();
  joinAnswers();
  work.attempt?.catchUp();
}

/** Removes everything that Regroup keeps here, in the other tabs too. */
export function clearData(): void {
  tabs.postMessage('clear');
  startEmpty();
}

export function followOtherTabs(): void {
  tabs.onmessage = startEmpty;
  onKeptElsewhere((key) => key === COMPUTER && settleIn());
}

function startEmpty(): void {
  store.erase();
  for (const place of STORES)
    for (const key of keptKeys(place, EARLIER_PREFIX)) keep(place, key, null, EARLIER_PREFIX);
  // The address may hold a map or a hand-in.
  history.replaceState(null, '', /\?#(lessons|work)$/.test(location.href) ? location.href : here);
  location.reload();
}

/** A lesson may have answers from this tab and from before. The later ones go on, and fill their gaps from the earlier. */
export function joinAnswers(): void {
  const own = pieces.of('answers').filter(([, { remark }]) => !remark);
  for (const [latest, ...earlier] of Map.groupBy(own, ([, { lesson }]) => lesson).values()) {
    if (!latest || earlier.length === 0) continue;
    const all = [latest, ...earlier].map(([, piece]) => piece);
    const answers = [...new Map(all.toReversed().flatMap((piece) => piece.answers))];
    pieces.set(latest[0], { ...latest[1], name: all.find(({ name }) => name)?.name ?? '', answers });
    for (const [id, piece] of earlier) pieces.set(id, { ...piece, remark: 'earlier' });
  }
}
