// What offline play keeps in the browser. The format's version is in the keys, so pages of different
// versions never overwrite each other. Every use reads storage afresh, since another tab may have written.

import { storedObject } from '../core/storage.js';

/** @typedef {{game: string, mode: string, level: number, stars: number, best: number}} SavedRecord */
/** @typedef {ReturnType<typeof createSaves>} Saves */

const RECORDS_KEY = 'v1.records';
const EVENTS_KEY = 'v1.events';
const RUN_KEY = 'v1.run.';
const EVENTS_KEPT = 200;
/** LOCAL_EVENT_SIZE in common/engine/local.h. */
export const EVENT_SIZE = 4096;

/** @type {(value: unknown) => boolean} */
const isId = (value) => typeof value === 'string' && /^\w{1,32}$/.test(value);

/** @type {(record: any) => boolean} Only its shape: the engine judges the rest. */
const isRecord = (record) => (
  [record?.game, record?.mode].every(isId) &&
  [record.level, record.stars].every((value) => value === (value | 0)) &&
  Number.isSafeInteger(record.best)
);

/** @type {(event: any) => boolean} */
const isEvent = (event) => (
  [event?.eventName, event?.gameId, event?.metadata?.mode].every(isId) &&
  [event.level, event.score].every(Number.isSafeInteger) &&
  typeof event.timestamp === 'string' &&
  !Number.isNaN(Date.parse(event.timestamp)) &&
  new TextEncoder().encode(JSON.stringify(event)).length < EVENT_SIZE
);

/**
 * A stored list, without its damaged items. It is parsed again only when its text has changed.
 * @param {import('../core/storage.js').Store} store
 * @param {string} key
 * @param {(item: any) => boolean} isSound
 * @returns {() => any[]}
 */
function storedList(store, key, isSound) {
  /** @type {{text: string | null, items: any[]}} */
  let known = { text: null, items: [] };
  return () => {
    const text = store.get(key);
    if (text === known.text) return known.items;
    const list = storedObject(store, key);
    known = { text, items: Array.isArray(list) ? list.filter(isSound) : [] };
    return known.items;
  };
}

/** @param {import('../core/storage.js').Store} store */
export function createSaves(store) {
  /** @type {() => SavedRecord[]} */
  const records = storedList(store, RECORDS_KEY, isRecord);
  /** Newest first. */
  const events = storedList(store, EVENTS_KEY, isEvent);
  return {
    records,
    events,
    /** @param {SavedRecord} record */
    keepRecord(record) {
      const others = records().filter(({ game, mode, level }) => (
        game !== record.game || mode !== record.mode || level !== record.level
      ));
      store.set(RECORDS_KEY, JSON.stringify([...others, record]));
    },
    /** @param {string} name A game's id for its paused run. The engine judges the text. */
    run: (name) => store.get(RUN_KEY + name),
    /** @type {(name: string, snapshot: string | null) => void} */
    keepRun: (name, snapshot) => store.set(RUN_KEY + name, snapshot),
    /** @param {object} event */
    keepEvent: (event) => store.set(EVENTS_KEY, JSON.stringify([event, ...events()].slice(0, EVENTS_KEPT))),
  };
}
