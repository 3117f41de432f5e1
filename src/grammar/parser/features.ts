/** A hashed linear model: the weight of a feature for class `c` lies at `slot(feature) + c`. Shipped in 8 bits. */
export type Weights = Int8Array | Float32Array;

/** Room past the last slot for that slot's classes. */
const MAX_CLASSES = 64;
const MAX_ATOMS_PER_TEMPLATE = 4;

export const tableLength = (bits: number) => 2 ** bits + MAX_CLASSES;

/**
 * The features of one decision. The caller writes integer `values`, one for each named atom. A template, such as
 * "s0.word s1.tag", joins up to four atoms by XOR of their hashes, so no string is built while parsing.
 */
export class Features<Atom extends string> {
  readonly values: Int32Array;
  /** Where each atom lies in `values`. */
  readonly at: Record<Atom, number>;
  /** The slot of each template, as of the last `score`. */
  readonly slots: Int32Array;
  private readonly hashes: Int32Array;
  private readonly templates: Uint8Array;

  constructor(atoms: readonly Atom[], templates: readonly string[]) {
    this.at = Object.fromEntries(atoms.map((atom, index) => [atom, index])) as Record<Atom, number>;
    this.values = new Int32Array(atoms.length);
    this.slots = new Int32Array(templates.length);
    // Short templates are padded with an extra atom whose hash stays 0.
    this.hashes = new Int32Array(atoms.length + 1);
    this.templates = new Uint8Array(templates.length * MAX_ATOMS_PER_TEMPLATE).fill(atoms.length);
    templates.forEach((template, index) => {
      const parts = template.split(" ").map((atom) => atoms.indexOf(atom as Atom));
      if (parts.includes(-1) || parts.length > MAX_ATOMS_PER_TEMPLATE) throw new Error(`Bad template: ${template}`);
      this.templates.set(parts, index * MAX_ATOMS_PER_TEMPLATE);
    });
  }

  /** Fills `scores`, whose length is a multiple of 4, with the score of each class. */
  score(weights: Weights, scores: Float64Array): void {
    const { values, hashes, templates, slots } = this;
    for (let atom = 0; atom < values.length; atom++) {
      const mixed = Math.imul(values[atom] ^ Math.imul(atom + 1, 0x9e3779b9), 0x85ebca6b);
      hashes[atom] = Math.imul(mixed ^ (mixed >>> 15), 0xc2b2ae35);
    }
    const shift = Math.clz32(weights.length) + 1;
    for (let slot = 0, t = 0; slot < slots.length; slot++, t += MAX_ATOMS_PER_TEMPLATE) {
      slots[slot] =
        (hashes[templates[t]] ^ hashes[templates[t + 1]] ^ hashes[templates[t + 2]] ^ hashes[templates[t + 3]]) >>>
        shift;
    }
    for (let first = 0; first < scores.length; first += 4) {
      let a = 0;
      let b = 0;
      let c = 0;
      let d = 0;
      for (let slot = 0; slot < slots.length; slot++) {
        const at = (slots[slot] + first) | 0;
        a += weights[at];
        b += weights[at + 1];
        c += weights[at + 2];
        d += weights[at + 3];
      }
      scores[first] = a;
      scores[first + 1] = b;
      scores[first + 2] = c;
      scores[first + 3] = d;
    }
  }
}

export const scoreBuffer = (classes: number) => new Float64Array(Math.ceil(classes / 4) * 4);

/** The best of the first `classes` scores, leaving out `except`. */
export function bestClass(scores: Float64Array, classes: number, except = -1): number {
  let best = except === 0 ? 1 : 0;
  for (let c = best + 1; c < classes; c++) if (c !== except && scores[c] > scores[best]) best = c;
  return best;
}

/** The atoms `place.property`, place by place. */
export function atomsOf<Place extends string, Property extends string>(
  places: readonly Place[],
  properties: readonly Property[],
) {
  return places.flatMap((place) => properties.map((property) => `${place}.${property}` as const));
}

/** Templates written as one comma-separated text. */
export const templateList = (text: string) => text.split(",").map((template) => template.trim());

/** Training passes one of these to see each decision; it returns the class to go on with. */
export type Teacher = (token: number, slots: Int32Array, scores: Float64Array, best: number) => number;
