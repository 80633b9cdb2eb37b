// The browser's tests run with reduced motion, so they never see these effects.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import schema from '../../schema/match3.json';
import { choreograph } from '../../client/web/games/match3/choreography.js';

const SETTING = { size: 8, fontFamily: 'serif', multipliesTo: Infinity, still: false };
const CLEARED = [...'*RR'].map((color, column) => ({ column, row: 0, gem: { color, special: null } }));

/** Every number that the effects hand to a canvas. */
function numbersDrawn(fired) {
  const step = { points: 30, fired, made: { b1: 'row' } };
  const { effects } = choreograph({ type: 'step', cleared: CLEARED, step, chain: 1, swapped: [] }, SETTING);
  const given = [];
  const record = (...values) => given.push(...values);
  for (const effect of effects.filter(({ layer }) => layer !== 'text')) {
    const context = new Proxy({ globalAlpha: 1 }, { get: (known, name) => known[name] ?? record });
    assert.ok(effect.durationMs > 0 && effect.delayMs >= 0);
    effect.draw(context, 0.5, { light: (_shape, tint) => tint.match(/^#\w{6}$/).length });
    given.push(context.globalAlpha);
  }
  return given;
}

test('each firing that a server may report adds effects that can be drawn', () => {
  for (const kind of schema.$defs.step.properties.fired.additionalProperties.enum) {
    const numbers = numbersDrawn({ a1: kind });
    assert.ok(numbers.length > numbersDrawn({}).length && numbers.every(Number.isFinite), kind);
  }
});
