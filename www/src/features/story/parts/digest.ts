import type { Line } from '@/engine/types';
import { claim } from '../claim';

/**
 * What to say of some news, if there is time for two sentences: the weightiest, and the latest mishap before it
 * that names one of the same people. Without such a mishap, the next weightiest.
 */
export function digest(news: Line[]): { told: Line[]; untold: number } {
  const worthy = news.filter((line) => line.weight > 0);
  const [runnerUp, chief] = [undefined, ...worthy.toSorted((a, b) => claim(a) - claim(b))].slice(-2);
  if (!chief) return { told: [], untold: 0 };

  const names = namesIn(chief);
  const cause = worthy
    .slice(0, worthy.indexOf(chief))
    .findLast(
      (line) =>
        ['trouble', 'user'].includes(line.topic) && namesIn(line).some((name) => names.includes(name)),
    );
  const told = worthy.filter((line) => line === chief || line === (cause ?? runnerUp));
  return { told, untold: worthy.length - told.length };
}

function namesIn({ sentence }: Line): string[] {
  return sentence.filter(({ kind }) => kind === 'name' || kind === 'victim').map(({ text }) => text);
}
