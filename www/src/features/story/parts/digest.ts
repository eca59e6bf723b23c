import type { Line } from '@/engine/types';
import { claim } from '../claim';
import { causeOf } from './cause';

/** What to say of some news, if there is time for two sentences: the weightiest, and its cause or else the next. */
export function digest(news: Line[]): { told: Line[]; untold: number } {
  const worthy = news.filter((line) => line.weight > 0);
  const [runnerUp, chief] = [undefined, ...worthy.toSorted((a, b) => claim(a) - claim(b))].slice(-2);
  if (!chief) return { told: [], untold: 0 };

  const cause = causeOf(chief, worthy.slice(0, worthy.indexOf(chief)));
  const told = worthy.filter((line) => line === chief || line === (cause ?? runnerUp));
  return { told, untold: worthy.length - told.length };
}
