// The page's own address: what it names, and keeping it in step with the scenario.

import { tick } from 'svelte';
import { clock } from '@/engine/clock.svelte';
import { game } from '@/engine/game.svelte';
import { core } from '@/engine/module';
import { attempt, problemsOf } from '@/engine/problems';
import { lesson } from '@/features/allowed.svelte';
import { keep, recall } from '@/platform/storage';
import { wording } from '@/wording';
import { notice } from './notice.svelte';
import { open, visit } from './opening';
import { COURSE_PAGES, type Page, route } from './route.svelte';

const FIRST_PRESET = 'hunt';
/** Milliseconds between changes of the address bar. Safari throws if they come much faster. */
const PACE = 1000;
/** Marks the entries of the browser's history that this page wrote itself. */
const OWN = 'own';
/** Of the fragment. A mail may have added a full stop or a tracking tag to it. */
const FIRST_WORD = /(?:#|%23)([\w-]*)/;

const here = location.href.replace(/([?#]|%23).*/s, '');
const isLocal =
  location.protocol === 'file:' || /^(127\.[\d.]+|\[::1\]|(.+\.)?localhost)$/.test(location.hostname);
const publicAddress = isLocal ? import.meta.env.REGROUP_PUBLIC_URL : here;

/** The address that shared links point to. */
export const linkBase = publicAddress || here;
/** Whether those links open on other machines. */
export const linksTravel = Boolean(publicAddress);

/** The run and the edits that the address bar stands for. */
let shown = '';
/** How many commands had been sent by then. Play alone is not worth a new address every second. */
let commandsShown = 0;
/** Whether the browser would not take the last address. */
let wasRefused = false;
/** What was last written for the game. Coming back there from another page opens nothing anew. */
let gameAddress = '';
let shownAt = Number.NEGATIVE_INFINITY;

/** Opens what the address names. If that is damaged, it says so and keeps the game, or starts the first. */
export async function openAddress(): Promise<void> {
  const isOwn = history.state === OWN;
  const namesSomething = /(#|%23)./.test(location.href);
  const isBack = route.page && location.href === gameAddress;
  try {
    const named = COURSE_PAGES.find((page) => location.href.match(FIRST_WORD)?.[1] === page);
    const arrival = namesSomething && !named ? core.openExperiment(location.href) : undefined;
    if (named || arrival) {
      if (game.runs === 0) await openCoveredGame();
      return cover(named ?? 'lab', arrival);
    }
    route.page = undefined;
    if (isBack) return;
    if (namesSomething) await visit(location.href);
    else if (game.runs === 0) await visit(FIRST_PRESET);
    else return;
    if (notice.received) notice.received.isOwn = isOwn;
    gameAddress = location.href;
    markShown();
  } catch (error) {
    const problems = problemsOf(error);
    const hadGame = game.runs > 0;
    route.page = undefined;
    if (!hadGame) await visit(FIRST_PRESET);
    notice.refusal = { title: wording.notice.damagedLink, problems };
    // A game that was running gets its address back, so that a reload still finds it.
    if (hadGame) shown = '';
    else markShown();
  }
}

/** The one that was behind the page before a reload, or else the first. */
async function openCoveredGame(): Promise<void> {
  const covered = putBy('covered');
  await open(covered ?? FIRST_PRESET);
  if (notice.received) notice.received.isOwn = true;
  gameAddress = covered ?? '';
}

/** Opens a page as a new entry of the browser's history, so that Back returns to the game. */
export function enterPage(page: Page): void {
  if (!route.page) attempt(() => replaceAddress(presentAddress()));
  cover(page);
  writeAddress('pushState', page === 'lab' ? location.href : `${here}?#${page}`);
}

/** Likewise the other way. */
export async function returnToGame(): Promise<void> {
  const left = route.page;
  route.page = undefined;
  markShown();
  attempt(() => writeAddress('pushState', presentAddress()));
  await tick();
  document.querySelector<HTMLElement>(`[data-opens="${left}"]`)?.focus();
}

/** Makes the address bar name the Lab's experiment, unless that has problems. */
export function showLabAddress(): void {
  attempt(() => route.page === 'lab' && route.shared && replaceAddress(route.shared.link(here)));
}

function cover(page: Page, arrival?: typeof route.arrival): void {
  clock.pause();
  // Going back to a lesson's address must then open the lesson again.
  if (lesson.sitting) gameAddress = '';
  lesson.sitting?.close();
  route.arrival = arrival;
  route.page = page;
}

/** Makes the address bar name the present scenario, so that a reload loses no edit. Call it every frame. */
export function updateAddress(now: number): void {
  if (route.page || shown === version() || now < shownAt + PACE || clock.seekingTo !== undefined) return;
  markShown();
  shownAt = now;
  attempt(() => {
    const address = presentAddress();
    replaceAddress(address);
    wasRefused = location.href !== address;
  });
}

/** As the page goes or is hidden, puts by any edits and play that the address bar has not caught up with. */
export function keepLatestAddress(): void {
  const isBehind = wasRefused || shown !== version() || commandsShown !== game.commands;
  const kept = { latest: isBehind && !route.page, covered: route.page !== undefined };
  for (const [key, isWanted] of Object.entries(kept)) {
    attempt(() => keep('sessionStorage', key, isWanted ? `${location.href} ${presentAddress()}` : null));
  }
}

/** After a reload, moves the address on to what `keepLatestAddress` put by. */
export function restoreLatestAddress(): void {
  const latest = putBy('latest');
  if (latest) replaceAddress(latest);
}

/** Makes a reload return to the present tick, and returns a link to it. */
export function keepMomentOfPanic(): string {
  const address = core.linkAfterPanic(here, game.tick);
  if (!route.page && !lesson.sitting) replaceAddress(address);
  return address.replace(here, linkBase);
}

/** Takes an address out of storage, if it was put by at this one. */
function putBy(key: 'latest' | 'covered'): string | undefined {
  const [then, address] = recall('sessionStorage', key)?.split(' ') ?? [];
  keep('sessionStorage', key, null);
  return then === location.href ? address : undefined;
}

function presentAddress(): string {
  if (lesson.sitting) return lesson.sitting.address(here);
  const untouched = game.preset !== undefined && game.seed === game.scenario.seed && !notice.received;
  if (untouched && !core.hasCommands()) return `${here}?#${game.preset}`;
  // After a rewind, a link to the present would leave the later commands out.
  return game.tick < game.reached && core.hasCommands()
    ? core.linkAhead(here, game.reached)
    : game.link(here);
}

function markShown(): void {
  shown = version();
  commandsShown = game.commands;
  wasRefused = false;
}

function replaceAddress(address: string): void {
  writeAddress('replaceState', address);
}

function writeAddress(how: 'pushState' | 'replaceState', address: string): void {
  if (!route.page) gameAddress = address;
  try {
    history[how](OWN, '', address);
  } catch {
    // A sandboxed frame may not change its address. Share still gives the link.
  }
}

function version(): string {
  return `${game.runs} ${game.edits}`;
}
