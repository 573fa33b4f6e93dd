/** A roll that the rules ask for. */
export interface RollRequest {
  readonly count: number;
  readonly faces: number;
  /** What it is for: "attack", "damage", "rout check". */
  readonly purpose: string;
  /** The id of the force that rolls, or NOBODY. */
  readonly force: number;
}

/** Dice from outside the generator: a script, or the players' hands. Gives their sum, or null to have them rolled. */
export type Hand = (request: RollRequest) => number | null;

export type GeneratorState = readonly [number, number, number, number];

/** No force. */
export const NOBODY = -1;

function scramble(value: number): number {
  let mixed = Math.imul(value ^ (value >>> 16), 0x21f0aaad);
  mixed = Math.imul(mixed ^ (mixed >>> 15), 0x735a2d97);
  return mixed ^ (mixed >>> 15);
}

/** The source of every roll: the sfc32 generator, unless a hand supplies the dice. */
export class Roller {
  hand: Hand | null = null;
  // Signed, so that they stay small integers.
  private a = 0;
  private b = 0;
  private c = 0;
  private d = 0;

  constructor(seed = 0) {
    this.seed(seed, 0);
  }

  /** Each trial of a seed is its own stream, so a forecast does not depend on how its trials are shared out. */
  seed(seed: number, trial: number): void {
    const a = scramble((seed + 0x9e3779b9) | 0);
    const b = scramble((trial + 0x7f4a7c15) | 0);
    this.a = scramble((a + b) | 0);
    this.b = scramble(a ^ Math.imul(b, 0x2c1b3c6d));
    this.c = scramble(b ^ Math.imul(a, 0x297a2d39));
    this.d = b;
  }

  save(): GeneratorState {
    return [this.a, this.b, this.c, this.d];
  }

  restore([a, b, c, d]: GeneratorState): void {
    this.a = a | 0;
    this.b = b | 0;
    this.c = c | 0;
    this.d = d | 0;
  }

  d20(purpose: string, force: number): number {
    return this.hand === null ? this.die(20) : this.roll(1, 20, purpose, force);
  }

  /** The sum of `count` dice. */
  roll(count: number, faces: number, purpose: string, force: number): number {
    const given = this.hand === null || count === 0 ? null : this.hand({ count, faces, purpose, force });
    if (given !== null) return given;
    let sum = 0;
    for (let left = count; left > 0; left--) sum += this.die(faces);
    return sum;
  }

  /** One die that nobody at the table would be asked for, such as a coin tossed between equal squares. */
  die(faces: number): number {
    const { b, c, d } = this;
    const next = (((this.a + b) | 0) + d) | 0;
    this.a = b ^ (b >>> 9);
    this.b = (c + (c << 3)) | 0;
    this.c = (((c << 21) | (c >>> 11)) + next) | 0;
    this.d = (d + 1) | 0;
    // 22 bits times a die's 1,000 faces at most fits in 32.
    return (Math.imul(next >>> 10, faces) >>> 22) + 1;
  }
}
