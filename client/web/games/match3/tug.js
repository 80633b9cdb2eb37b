// A battle's bar. The leader's colour pushes the knot towards the other's end, where it is a knockout.

import EFFECTS from '../../../assets/match3/effects.json';
import { tr } from '../../core/text.js';
import { h, playerName, pulse, setText } from '../../ui/dom.js';
import { setVariables } from '../dom.js';
import { clamp } from '../easing.js';

/** How far back from danger the bar must come before that is news again. */
const SAFE_SHARE = 0.15;

/** @param {string} side */
function createSide(side) {
  const [name, gap] = [playerName(''), h('b', 'tug-gap')];
  const end = h('span', `tug-end ${side}`, tr('battle:knockoutMark'));
  return { name, gap, end, label: h('span', `tug-side ${side}`, name, gap) };
}

export class Tug {
  left = createSide('left');
  right = createSide('right');
  /** The points for a knockout. */
  lead = 0;
  /** @type {number | null} The left's score less the right's, once drawn. */
  gap = null;
  /** Who last led by enough to mention: 1 for the left, -1 for the right. */
  leader = 0;
  /** Likewise, who is near a knockout. */
  nearWinner = 0;

  /**
   * @param {Pick<import('../view.js').ViewHost, 'sound' | 'announce'>} [player] Given if the left is the
   *   player, who then hears of the battle's turns.
   */
  constructor(player) {
    const { left, right } = this;
    this.player = player;
    const track = h('div', 'tug-track', h('div', 'tug-rope', h('div', 'tug-fill')), h('div', 'tug-knot'));
    const meter = { role: 'meter', 'aria-label': tr('battle:bar') };
    const labels = h('div', 'tug-labels', left.label, right.label);
    this.element = h('div', { class: 'tug', hidden: '', ...meter }, labels, left.end, track, right.end);
    setVariables(this.element, EFFECTS.tug);
  }

  /**
   * @param {import('../view.js').Rules} rules Those of no battle hide the bar.
   * @param {string[]} names The left's and the right's.
   */
  reset({ lead = 0 }, [leftName, rightName]) {
    this.lead = lead;
    this.gap = null;
    this.leader = this.nearWinner = 0;
    this.element.hidden = !lead;
    this.element.setAttribute('aria-valuemin', String(-lead));
    this.element.setAttribute('aria-valuemax', String(lead));
    setText(this.left.name, leftName);
    setText(this.right.name, rightName);
  }

  /**
   * @param {number} leftScore
   * @param {number} rightScore
   */
  draw(leftScore, rightScore) {
    const [before, gap] = [this.gap, leftScore - rightScore];
    if (!this.lead || gap === before) return;
    const share = clamp(gap / this.lead, -1, 1);
    this.gap = gap;
    this.element.style.setProperty('--share', String(share));
    this.element.setAttribute('aria-valuenow', String(clamp(gap, -this.lead, this.lead)));
    this.element.setAttribute('aria-valuetext', this.standing());
    for (const [side, sign] of /** @type {const} */ ([[this.left, 1], [this.right, -1]])) {
      setText(side.gap, sign * gap > 0 ? tr('games:gain', { points: sign * gap }) : '');
      side.end.classList.toggle('near', -sign * share >= EFFECTS.tug.danger);
      side.end.classList.toggle('hit', -sign * share >= 1);
      if (before !== null && sign * (gap - before) > 0) pulse(side.gap, 1.3);
    }
    this.follow(share, before !== null && Math.abs(share) < 1);
  }

  /** The lead, in words. */
  standing() {
    const gap = this.gap ?? 0;
    const count = Math.abs(gap);
    if (gap === 0) return tr('battle:level');
    if (this.player) return tr(gap > 0 ? 'battle:ahead' : 'battle:behind', { count });
    return tr('battle:leader', { name: (gap > 0 ? this.left : this.right).name.textContent ?? '', count });
  }

  /**
   * Only a change of leader and the brink of a knockout are told, or the bar would never be quiet.
   * @private
   * @param {number} share
   * @param {boolean} aloud
   */
  follow(share, aloud) {
    const { leader, nearWinner } = this;
    const { danger, leadShare } = EFFECTS.tug;
    const [side, size] = [Math.sign(share), Math.abs(share)];
    if (size >= leadShare) this.leader = side;
    this.nearWinner = size >= danger - (side === nearWinner ? SAFE_SHARE : 0) ? side : 0;
    if (!aloud || !this.player) return;
    if (this.nearWinner !== 0 && this.nearWinner !== nearWinner) {
      if (side < 0) this.player.sound.play('match3.danger');
      this.player.announce(tr(side > 0 ? 'battle:nearWin' : 'battle:nearLoss'));
    } else if (this.leader !== leader) {
      this.player.sound.play(side > 0 ? 'match3.leadTaken' : 'match3.leadLost');
      this.player.announce(this.standing());
    }
  }
}
