import { core } from '@/engine/module';
import type { Bookmark, Finding } from '@/engine/types';
import { withPool } from '@/engine/workers/pool';

/** The games that a worker plays before it reports. */
const SHARE = 6;

export interface Found {
  finding: Finding;
  /** The game that the team does not win. */
  replay?: Bookmark;
}

/** Searches for the fewest faults that make a team of the present scenario lose. */
export async function breakPlan(
  team: string,
  signal: AbortSignal,
  onprogress: (games: number) => void = () => {},
): Promise<Found> {
  const breaker = new core.Breaker(team);
  try {
    return await withPool(signal, async (pool) => {
      for (;;) {
        const jobs = Array.from({ length: 2 * pool.size }, (_, nth) => breaker.job(nth, SHARE) ?? []).flat();
        if (jobs.length === 0) return { finding: breaker.finding(), replay: breaker.replay() };
        const answers = await Promise.all(jobs.map((job) => pool.call('playFaults', job)));
        breaker.hear(Uint8Array.from(answers.flatMap((bytes) => [...bytes])));
        onprogress(breaker.played());
      }
    });
  } finally {
    breaker.free();
  }
}
