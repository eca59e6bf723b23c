import { clock } from '@/engine/clock.svelte';
import { game } from '@/engine/game.svelte';
import { loadModule } from '@/engine/module';
import { seat } from '@/features/coordinator/coordinator.svelte';
import { building } from '@/features/map-editor/drawing.svelte';
import { invitation } from '@/features/stage/first-hint.svelte';
import { narration } from '@/features/story/narration.svelte';
import { whatIf } from '@/features/what-if/what-if.svelte';
import { atRisk } from '@/platform/storage';
import { wording } from '@/wording';
import {
  keepLatestAddress,
  keepMomentOfPanic,
  openAddress,
  restoreLatestAddress,
  updateAddress,
} from '@/work/address';
import { draft } from '@/work/draft.svelte';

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
