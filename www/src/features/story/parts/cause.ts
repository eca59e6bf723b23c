import type { Line } from '@/engine/types';

/**
 * The line, among some `earlier` ones, that has brought a line about: the first mishap to befall one of its
 * victims or, for a new plan, the end of the plan that it replaces.
 */
export function causeOf(line: Line, earlier: Line[]): Line | undefined {
  if (line.topic === 'plan' && !line.regroups) {
    const ofTeam = earlier.filter(({ knower }) => JSON.stringify(knower) === JSON.stringify(line.knower));
    const last = ofTeam.findLast((other) => other.regroups || isNewPlan(other));
    return isNewPlan(line) && last?.regroups && last.topic !== 'reconfiguration' ? last : undefined;
  }
  const victims = victimsIn(line);
  const isMishap = (other: Line) => other.topic === 'trouble' || other.topic === 'user';
  return earlier.find((other) => isMishap(other) && victimsIn(other).some((name) => victims.includes(name)));
}

/** No other line about plans has a mark on the timeline. */
function isNewPlan({ topic, mark }: Line): boolean {
  return topic === 'plan' && mark !== null;
}

function victimsIn({ sentence }: Line): string[] {
  return sentence.filter(({ kind }) => kind === 'victim').map(({ text }) => text);
}
