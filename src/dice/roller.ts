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
  // A typed array, because a browser keeps only 31 bits in a plain field without boxing it.
  private readonly words = new Int32Array(4);

  constructor(seed = 0) {
    this.seed(seed, 0);
  }

  /** Each trial of a seed is its own stream, so a forecast does not depend on how its trials are shared out. */
  seed(seed: number, trial: number): void {
    const words = this.words;
    const a = scramble(seed + 0x9e3779b9);
    const b = scramble(trial + 0x7f4a7c15);
    words[0] = scramble(a + b);
    words[1] = scramble(a ^ Math.imul(b, 0x2c1b3c6d));
    words[2] = scramble(b ^ Math.imul(a, 0x297a2d39));
    words[3] = b;
  }

  save(): GeneratorState {
    const [a = 0, b = 0, c = 0, d = 0] = this.words;
    return [a, b, c, d];
  }

  restore(state: GeneratorState): void {
    this.words.set(state);
  }

  d20(purpose: string, force: number): number {
    return this.hand === null ? this.die(20) : this.roll(1, 20, purpose, force);
  }

  /** The sum of `count` dice. */
  roll(count: number, faces: number, purpose: string, force: number): number {
    if (this.hand !== null && count > 0) {
      const given = this.hand({ count, faces, purpose, force });
      if (given !== null) return given;
    }
    let sum = 0;
    for (let left = count; left > 0; left--) sum += this.die(faces);
    return sum;
  }

  /** One die that nobody at the table would be asked for, such as a coin tossed between equal squares. */
  die(faces: number): number {
    const words = this.words;
    const b = words[1] as number;
    const c = words[2] as number;
    const d = words[3] as number;
    const next = ((((words[0] as number) + b) | 0) + d) | 0;
    words[0] = b ^ (b >>> 9);
    words[1] = c + (c << 3);
    words[2] = ((c << 21) | (c >>> 11)) + next;
    words[3] = d + 1;
    return (((next >>> 2) * faces * 2 ** -30) | 0) + 1;
  }
}
