// An emote as it is drawn: a face, and its words.

import close from '../../assets/emotes/close.svg';
import gg from '../../assets/emotes/gg.svg';
import hello from '../../assets/emotes/hello.svg';
import luck from '../../assets/emotes/luck.svg';
import oops from '../../assets/emotes/oops.svg';
import thanks from '../../assets/emotes/thanks.svg';
import wow from '../../assets/emotes/wow.svg';
import { tr } from '../core/text.js';
import { image } from '../ui/art.js';
import { h } from '../ui/dom.js';

/** @type {Record<string, string>} */
const FACES = { hello, luck, wow, oops, close, thanks, gg };

/** @param {string} emote */
export const emoteWords = (emote) => tr(`race:emote.${emote}`);

/** @param {string} emote */
export const emoteFace = (emote) => [image(FACES[emote]), h('span', {}, emoteWords(emote))];
