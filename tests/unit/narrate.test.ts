import { expect, test } from 'vitest';
import { narrate } from '@/features/story/parts/narrate';

const SECOND = 30;
const CREW = { coordinator: 'crew' };

/** A word that starts with `!` is a victim's name. */
function line(seconds, topic, weight, text, more = {}) {
  const span = (word) => ({ kind: word.startsWith('!') ? 'victim' : 'plain', text: word.replace('!', '') });
  const sentence = text.split(' ').map(span);
  const rest = { mark: null, regroups: false, knower: 'nobody', ...more };
  return { tick: seconds * SECOND, topic, weight, sentence, ...rest };
}

const stun = (at, who, knower = 'nobody') => line(at, 'trouble', 2, `!${who} falls`, { knower });
const missing = (at, who) => line(at, 'trouble', 2, `!${who} is missed`, { knower: CREW });
const repair = (at, who) =>
  line(at, 'reconfiguration', 3, `!${who} is replaced`, { regroups: true, knower: CREW });
const dropped = (at, knower = CREW) => line(at, 'plan', 1, 'plan dropped', { regroups: true, knower });
const started = (at) => line(at, 'plan', 2, 'new plan', { mark: 'New plan', knower: CREW });

/** All that the stage says while a log is played, each with the second at which it appears. */
function said(log, { every = 1 } = {}) {
  const words = ({ sentence }) => sentence.map(({ text }) => text).join(' ');
  const all = [];
  let telling: ReturnType<typeof narrate>;
  for (let now = 0; now <= 20 * SECOND; now += every) {
    const soFar = log.filter(({ tick }) => tick <= now);
    const next = narrate(soFar, telling, now, SECOND);
    if (next && next !== telling)
      all.push(`${now / SECOND}: ${[next.cause ?? [], next.line].flat().map(words).join('. ')}`);
    telling = next;
  }
  return all;
}

test('a cause that has had its turn is not told again', () => {
  expect(said([stun(1, 'Kit'), missing(1.5, 'Kit'), repair(3, 'Kit')])).toEqual([
    '1: Kit falls',
    '3: Kit is replaced',
  ]);
});

test('a fall that a weightier line has hidden is told with the change that it brings', () => {
  expect(said([repair(0, 'Ida'), stun(1, 'Kit'), missing(1.5, 'Kit'), repair(3, 'Kit')])).toEqual([
    '0: Ida is replaced',
    '4: Kit falls. Kit is replaced',
  ]);
});

test('so is one that a jump has passed over, and nobody else’s', () => {
  const log = [stun(1, 'Sam'), stun(2, 'Kit'), repair(4, 'Kit')];
  expect(said(log, { every: 5 * SECOND })).toEqual(['5: Kit falls. Kit is replaced']);
});

test('a fall of long ago is no cause', () => {
  expect(said([stun(1, 'Kit'), repair(9, 'Kit')], { every: 10 * SECOND })).toEqual(['10: Kit is replaced']);
});

test('a new plan is told with the end of the team’s last one', () => {
  expect(said([dropped(1), started(1)])).toEqual(['1: plan dropped. new plan']);
  expect(said([dropped(1, { coordinator: 'owls' }), started(1)])).toEqual(['1: new plan']);
});

test('what the user does is told at once', () => {
  expect(said([repair(0, 'Ida'), stun(1, 'Kit', 'person')])).toEqual(['0: Ida is replaced', '1: Kit falls']);
});

test('a line stays long enough to be read, and goes when it is old', () => {
  const log = [stun(0, 'Kit'), stun(1, 'Ida')];
  expect(said(log)).toEqual(['0: Kit falls', '2.5: Ida falls']);
  expect(narrate(log, narrate(log, undefined, SECOND, SECOND), 8 * SECOND, SECOND)).toBeUndefined();
});
