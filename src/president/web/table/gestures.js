// What a finger or a mouse does with a card: tap it, slide to another, carry it, or throw it.

/** @typedef {import("./hand.js").Slot} Slot */

const SLIDE_PX = 10;
const LIFT_PX = 24;
/** A finger that rests this long picks the card up, to put it elsewhere in the hand. */
const HOLD_MS = 400;
/** In pixels a millisecond, over the last `FLICK_MS`. */
const FLICK_SPEED = 0.35;
const FLICK_MS = 120;

/** One press, from the moment that it comes down on a card. */
export class Press {
  /** @type {"pointing" | "carrying" | "throwing"} */
  #doing = "pointing";
  #hasStrayed = false;
  #isHeld = false;
  #timer = 0;
  /** Where it reached the card that it is on. */
  #anchor;
  /** @type {PointerEvent[]} */
  #trail;

  /** @param {import("./hand.js").Hand} hand @param {Slot} slot @param {PointerEvent} down */
  constructor(hand, slot, down) {
    this.hand = hand;
    this.slot = slot;
    this.pointerId = down.pointerId;
    this.#anchor = down;
    this.#trail = [down];
    // A mouse can be aimed, so it has no need to slide.
    if (down.pointerType === "mouse") this.#isHeld = true;
    else this.#timer = setTimeout(() => this.#pickUp(), HOLD_MS);
    slot.element.classList.add("touched");
  }

  /** @param {PointerEvent} event */
  move(event) {
    this.#trail = [...this.#trail.filter((past) => isRecent(past, event)), event];
    const [across, up] = [event.x - this.#anchor.x, this.#anchor.y - event.y];
    const isUpwards = this.#doing === "pointing" && up > LIFT_PX && up > Math.abs(across) * 0.7;
    if (this.#doing !== "throwing" && (isUpwards || this.#heightOver(event) > LIFT_PX)) {
      this.#stopPointing();
      this.#doing = "throwing";
      this.hand.lift(this.slot);
    }
    if (this.#doing === "throwing") return this.hand.pull(across, -up, this.#heightOver(event) > 0);
    if (Math.hypot(across, up) > SLIDE_PX) clearTimeout(this.#timer);
    const isSideways = Math.abs(across) > Math.max(SLIDE_PX, up);
    if (this.#isHeld && Math.abs(across) > SLIDE_PX * 1.6 && isSideways) this.#doing = "carrying";
    if (this.#doing === "carrying") this.hand.carry(this.slot, event.x, event.y);
    else if (isSideways && !this.#isHeld) this.#slide(event);
    this.#hasStrayed = -up > this.slot.element.offsetHeight;
  }

  /** @param {PointerEvent} event @returns {"tap" | "throw" | null} what it came to */
  end(event) {
    this.#stopPointing();
    if (event.type !== "pointerup" || this.#doing === "carrying") return null;
    if (this.#doing === "pointing") return this.#hasStrayed ? null : "tap";
    const past = this.#trail.find((each) => isRecent(each, event)) ?? event;
    const isFlick = past.y - event.y > FLICK_SPEED * Math.max(16, event.timeStamp - past.timeStamp);
    return isFlick || this.#heightOver(event) > 0 ? "throw" : null;
  }

  /** @param {PointerEvent} event */
  #heightOver(event) {
    return this.hand.element.getBoundingClientRect().top - event.y;
  }

  #pickUp() {
    this.#isHeld = true;
    this.slot.element.classList.add("held");
  }

  /** The card under a finger stands up, so that a narrow one can be found before it is chosen. @param {PointerEvent} event */
  #slide(event) {
    const under = document.elementFromPoint(event.x, event.y);
    const slot = this.hand.slots.find(({ element }) => element.contains(under));
    if (!slot || slot === this.slot) return;
    this.#stopPointing();
    [this.slot, this.#anchor] = [slot, event];
    slot.element.classList.add("touched");
  }

  #stopPointing() {
    clearTimeout(this.#timer);
    this.slot.element.classList.remove("touched", "held");
  }
}

/** @param {PointerEvent} past @param {PointerEvent} now */
const isRecent = (past, now) => now.timeStamp - past.timeStamp < FLICK_MS;
