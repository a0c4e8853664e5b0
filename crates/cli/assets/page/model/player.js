// Moves a playhead as time passes.

import { PHASES } from "./playhead.js";
/** @import { Playhead } from "./playhead.js" */

/** In steps a second. */
export const SPEEDS = [0.5, 1, 2, 4, 16, 64, 256, 1024];
/** From here on phases would only flicker, so whole days pass with their unions showing. */
const WHOLE_DAYS_FROM = 16;
/** A tab that was hidden goes on where it left off. */
const LONGEST_FRAME_MS = 100;

export class Player {
  speed = 1;
  /** @type {number | null} */
  #frame = null;
  #onChange;

  /** @param {() => void} onChange */
  constructor(onChange) {
    this.#onChange = onChange;
  }

  get playing() {
    return this.#frame !== null;
  }

  /** @param {Playhead} playhead */
  toggle(playhead) {
    if (this.playing) return this.pause();
    if (playhead.atEnd) playhead.goTo(1, 0);
    let previous = performance.now();
    let due = 0;
    /** @param {number} now */
    const tick = (now) => {
      const wholeDays = !playhead.method && this.speed >= WHOLE_DAYS_FROM;
      const seconds = Math.max(0, Math.min(now - previous, LONGEST_FRAME_MS)) / 1000;
      due += (seconds * this.speed) / (wholeDays ? PHASES.length : 1);
      previous = now;
      const moves = Math.floor(due);
      due -= moves;
      if (!wholeDays) for (let move = 0; move < moves; move++) playhead.forward();
      else if (moves > 0) playhead.goTo(playhead.day + moves, playhead.day < playhead.lastDay ? PHASES.indexOf("unions") : Infinity);
      this.#frame = playhead.atEnd ? null : requestAnimationFrame(tick);
      if (moves > 0 || !this.playing) this.#onChange();
    };
    this.#frame = requestAnimationFrame(tick);
  }

  pause() {
    if (this.#frame !== null) cancelAnimationFrame(this.#frame);
    this.#frame = null;
  }

  /** @param {number} notches */
  shiftSpeed(notches) {
    this.speed = SPEEDS[SPEEDS.indexOf(this.speed) + notches] ?? this.speed;
  }
}
