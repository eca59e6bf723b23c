import { loadModule } from './core/module';
import {
  keepLatestAddress,
  keepMomentOfPanic,
  openAddress,
  restoreLatestAddress,
  updateAddress,
} from './state/address';
import { building } from './state/building.svelte';
import { clock } from './state/clock.svelte';
import { draft } from './state/draft.svelte';
import { game } from './state/game.svelte';
import { invitation } from './state/invitation.svelte';
import { narration } from './state/narration.svelte';
import { seat } from './state/seat.svelte';
import { atRisk } from './state/storage';
import { whatIf } from './state/what-if.svelte';
import { wording } from './wording';

/** What has stopped the whole page, if anything has. */
export const failure = $state<{ message?: string; link?: string }>({});

/** Loads the module, opens what the address names, and sets the clock going. */
export async function start(): Promise<void> {
  try {
    await loadModule(onPanic);
  } catch (error) {
    failure.message = wording.failure.load(String(error));
    throw error;
  }
  addEventListener('hashchange', openAddress);
  clock.onFrame((now) => {
    // A lesson's part of the page may still be on its way.
    if (game.runs === 0) return;
    seat.update();
    whatIf.update();
    invitation.update();
    narration.update();
    updateAddress(now);
  });
  clock.start();
  restoreLatestAddress();
  await openAddress();
  draft.restore();
  building.restore();
  if (failure.message) return;
  // Only now, or what was put by would be overwritten before it is restored.
  addEventListener('beforeunload', askBeforeLosingWork);
  addEventListener('pagehide', keepWork);
  // A phone may drop a hidden tab without another word.
  addEventListener('visibilitychange', keepWork);
}

function keepWork(): void {
  keepLatestAddress();
  draft.keep();
  building.keep();
}

function askBeforeLosingWork(leaving: Event): void {
  draft.keep();
  if (atRisk.size > 0) leaving.preventDefault();
}

function onPanic(message: string): void {
  clock.stop();
  removeEventListener('hashchange', openAddress);
  removeEventListener('beforeunload', askBeforeLosingWork);
  removeEventListener('pagehide', keepWork);
  removeEventListener('visibilitychange', keepWork);
  failure.message = wording.failure.panic(message);
  // Later, since the module is still in the middle of its panic.
  setTimeout(() => {
    try {
      failure.link = keepMomentOfPanic();
      draft.keep();
    } catch {
      // No run had opened, or playing it again has panicked too.
      failure.link ??= location.href;
    }
  });
}
