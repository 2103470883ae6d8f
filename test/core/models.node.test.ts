import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { checkFormat } from '../../components/core/model/format.js';
import { jsonEqual } from '../../components/core/model/json.js';
import { Listeners } from '../../components/core/model/listeners.js';
import { addExactly, roundTo } from '../../components/core/model/numbers.js';
import { formatPointer, isWithin, parsePointer, valueAt } from '../../components/core/model/pointer.js';
import { holds } from '../support/property.js';

test('any keys survive the trip through a pointer', () => {
  const key = fc.string({ unit: fc.constantFrom('~', '/', '0', '1', 'a', '') });
  holds(fc.property(fc.array(key), (keys) => assert.deepEqual(parsePointer(formatPointer(keys)), keys)));
});

test('a pointer finds own data only', () => {
  assert.equal(valueAt({ a: [5, 6] }, '/a/1'), 6);
  for (const pointer of ['/a/length', '/a/01', '/constructor', '/a/1/b'])
    assert.equal(valueAt({ a: [5, 6] }, pointer), undefined);
  assert.throws(() => valueAt({}, 'camera'), /must start with a slash, as in "\/camera"/);
  assert.deepEqual([isWithin('/a/1', '/a'), isWithin('/ab', '/a'), isWithin('/a', '')], [true, false, true]);
});

test('equality ignores the order of keys, but not of items', () => {
  assert.ok(jsonEqual({ a: 1, b: [1, 2] }, { b: [1, 2], a: 1 }));
  assert.ok(!jsonEqual([1, 2], [2, 1]));
  assert.ok(!jsonEqual({}, []));
});

test('sums and roundings have no float tail', () => {
  assert.equal(addExactly(0.2, 0.1), 0.3);
  assert.equal(addExactly(1e-7, 2e-7), 3e-7);
  assert.equal(roundTo(-0.001, 2), 0);
});

test('a listener that throws or unsubscribes another does not upset the rest', () => {
  const listeners = new Listeners();
  const calls = [];
  listeners.add(() => {
    removeSecond();
    throw new Error('first');
  });
  const removeSecond = listeners.add(() => calls.push('second'));
  listeners.add(() => calls.push('third'));
  assert.throws(() => listeners.emit(), /first/);
  assert.deepEqual(calls, ['third']);
});

test('another format and a newer version are refused by name', () => {
  assert.doesNotThrow(() => checkFormat({}, 'gizmokit/animator', 1));
  assert.throws(() => checkFormat({ format: 'tiled' }, 'gizmokit/animator', 1), /"tiled", not "gizmokit\/animator"/);
  assert.throws(() => checkFormat({ version: 2 }, 'gizmokit/animator', 1), /version 2/);
  const cycle = [];
  cycle.push(cycle);
  assert.throws(() => checkFormat(cycle, 'gizmokit/animator', 1), /an object, not a list/);
  assert.throws(() => checkFormat({ format: 1n }, 'gizmokit/animator', 1), /format is 1, not/);
  assert.doesNotThrow(() => checkFormat({ version: { toString: 1 } }, 'gizmokit/animator', 1));
});
