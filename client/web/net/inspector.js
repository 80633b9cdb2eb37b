// Tells sense from nonsense in what the server sends, so that no other part of the page has to.

import { nestsWithin, word } from '../core/shapes.js';
import { isForeign, messageFits, routeFits } from './shapes.js';

/** @typedef {import('./transport.js').Message} Message */

const MESSAGE_LENGTH_MAX = 256 * 1024;
/** Far beyond any message, and far short of what would overflow the stack when one is stored or shown. */
const NESTING_MAX = 100;

/** @type {Record<string, string>} By request, where the page relies on the reply. */
const REPLY_TYPES = {
  hello: 'welcome', erase: 'erased', play: 'started', move: 'moved', progress: 'progress', events: 'events',
  daily: 'daily', games: 'games', create_room: 'room', join_room: 'room', pause: 'paused', resume: 'started',
  note: 'noted', activity: 'activity', review: 'review', playback: 'playback',
  create_tournament: 'tournament', join_tournament: 'tournament', tournaments: 'tournaments',
  create_club: 'club', join_club: 'club', club: 'club', clubs: 'clubs', new_recovery_code: 'recovery',
  link_device: 'device_link', report: 'reported',
};

/** @type {Record<string, string>} Replies that cost the stored token, and their requests. */
const ONLY_IF_ASKED = { erased: 'erase', recovery: 'new_recovery_code' };

/** @param {unknown} data */
function parse(data) {
  if (typeof data !== 'string' || data.length > MESSAGE_LENGTH_MAX) return null;
  try {
    const value = JSON.parse(data);
    return word(value?.type) && nestsWithin(value, NESTING_MAX) ? value : null;
  } catch {
    return null;
  }
}

/**
 * Whether a page of levels goes on from where it was asked to, and stays within the campaign.
 * @param {Message} request
 * @param {Message} reply
 */
function continuesLevels({ from = 1 }, { levels, total }) {
  /** @type {(one: {level: number}, index: number) => boolean} */
  const isInPlace = ({ level }, index) => level === from + index;
  return levels.every(isInPlace) && levels.length > 0 && from + levels.length - 1 <= total;
}

/** Follows one line, because a message must also fit its request and its run. */
export class Inspector {
  constructor() {
    /** @private @type {Map<number, Message>} Unanswered, by id. */
    this.requests = new Map();
    /** @private @type {any} The latest `started`. */
    this.run = null;
    /** @private @type {any} The latest `watching`, or `started` of a race. */
    this.race = null;
  }

  /** @param {Message} request */
  sent(request) {
    this.requests.set(request.id, request);
  }

  /**
   * @param {unknown} data As the socket gave it.
   * @returns {Message | null} Null for nonsense.
   */
  read(data) {
    const message = parse(data);
    if (!message) return null;
    const { type, id } = message;
    // Until the line has told of a race, there is no board to judge a rival by or to draw one on.
    if (type === 'rival' && !this.race) return { type: 'unwanted' };
    if (this.passesOver(message)) return { type: type === 'started' ? 'undrawable' : 'unwanted', id };
    if (!messageFits(message, this.runOf(type)) || !this.answers(message)) return null;
    this.requests.delete(id);
    this.begin(message);
    return message;
  }

  /** @private @param {string} type The run that such a message is news of, if it is. */
  runOf(type) {
    if (type === 'rival') return this.race;
    return type === 'moved' || type === 'update' ? this.run : null;
  }

  /**
   * Whether it tells of a game that the page can't draw. That is no nonsense: a new line would only bring it
   * again.
   * @private
   * @param {Message} message
   */
  passesOver(message) {
    const { type, id } = message;
    const run = type === 'started' || type === 'watching' ? message : this.runOf(type);
    if (type === 'moved' || !isForeign(run) || !this.answers(message)) return false;
    this.requests.delete(id);
    this.begin(message);
    return true;
  }

  /** @private @param {Message} message */
  begin(message) {
    const { type, roomCode } = message;
    if (type === 'started') this.run = message;
    if (type === 'watching' || (type === 'started' && roomCode)) this.race = message;
  }

  /** @private @param {Message} message */
  answers(message) {
    const request = this.requests.get(message.id);
    if (!request) return !Object.hasOwn(ONLY_IF_ASKED, message.type);
    if (message.type === 'error') return true;
    if (message.type !== (REPLY_TYPES[request.type] ?? message.type)) return false;
    if (Object.hasOwn(ONLY_IF_ASKED, message.type)) return request.type === ONLY_IF_ASKED[message.type];
    return request.type !== 'progress' || continuesLevels(request, message);
  }
}

/**
 * @param {string} path Below `api/v1/`.
 * @param {unknown} body
 */
export function bodyFits(path, body) {
  return nestsWithin(body, NESTING_MAX) && routeFits(path, body);
}
