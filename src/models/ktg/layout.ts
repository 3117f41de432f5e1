import { decoderSpecs, linearSpecs, lstmSpecs, type ParameterSpec } from "../../engine/parameters.ts";
import { INTERROGATIVES } from "../../text/goldTypes.ts";
import { LABEL_FORMS } from "../../text/labelForm.ts";
import { ENDINGS, WORD_CLASSES } from "../../text/morphology.ts";
import type { Vocabulary } from "../vocabulary.ts";
import { UNKNOWN_WORD } from "../wordMasks.ts";

export const ABLATIONS = ["knowledge", "types"] as const;

export interface Architecture {
  width: number;
  without: (typeof ABLATIONS)[number][];
  /** As published: P_E is the attention over the path's entities, so the answer can be copied. */
  copyAnyEntity: boolean;
  /** Whether it learns to put the subject's description into a question on request. */
  describe: boolean;
}

export const TABLE = "embeddings";

/** Learnt vectors that are added to a word's or an entity's, and how many there are of each kind. */
const MARKS = {
  unknownId: 1,
  /** E_pos */
  position: 8,
  /** v_0 without types */
  start: 1,
  /** w_m */
  described: 1,
  // The rest need word classes. A level's first word and its others have different marks.
  ending: 2 * ENDINGS.length,
  wordClass: 2 * WORD_CLASSES.length,
  levelLength: 6,
  inflection: 3,
  /** How many words of the level follow the one just copied. */
  wordsLeft: 3,
  labelForm: LABEL_FORMS.length,
};
type Mark = keyof typeof MARKS;

/** Where things are in the parameters. One table holds E_w, then E_id, then the marks. */
export class Layout {
  readonly vocabulary: Vocabulary;
  readonly width: number;
  readonly knowledge: boolean;
  readonly typed: boolean;
  readonly copyAnyEntity: boolean;
  readonly describes: boolean;
  readonly tableRows: number;
  private readonly firstMarks = {} as Record<Mark, number>;
  private readonly wordRows: Map<string, number>;
  private readonly idRows: Map<string, number>;

  constructor({ width, without, copyAnyEntity, describe }: Architecture, vocabulary: Vocabulary) {
    this.vocabulary = vocabulary;
    const { words, ids } = vocabulary;
    this.width = width;
    this.knowledge = !without.includes("knowledge");
    this.typed = !without.includes("types");
    this.copyAnyEntity = copyAnyEntity && this.typed;
    this.wordRows = new Map(words.map((word, row) => [word, row]));
    this.idRows = new Map(ids.map((id, i) => [id, words.length + i]));
    this.describes = describe && this.typed;
    this.tableRows = words.length + ids.length;
    for (const [mark, count] of Object.entries(MARKS)) {
      this.firstMarks[mark as Mark] = this.tableRows;
      this.tableRows += count;
    }
  }

  wordRow(word: string): number {
    return this.wordRows.get(word) ?? UNKNOWN_WORD;
  }

  /** The word's place in V, or -1. */
  outputColumn(word: string): number {
    const row = this.wordRows.get(word) ?? -1;
    return row < this.vocabulary.outputs ? row : -1;
  }

  idRow(key: string): number {
    return this.idRows.get(key) ?? this.markRow("unknownId");
  }

  /** The last mark of a kind also stands for all later ones. */
  markRow(mark: Mark, index = 0): number {
    return this.firstMarks[mark] + Math.min(index, MARKS[mark] - 1);
  }

  get specs(): ParameterSpec[] {
    const d = this.width;
    const biLstm = (name: string) => [1, 2].flatMap((layer) => lstmSpecs(`${name}.${layer}`, d, d / 2, 2));
    const memory = (name: string, bias: boolean) => [
      ...linearSpecs(`${name}.keys`, d, d, { bias: false }),
      ...linearSpecs(`${name}.gates`, d, d, { bias }),
    ];
    const typedParts = [
      ...linearSpecs("types", d, 3),
      ...linearSpecs("head", 2 * d, INTERROGATIVES.length + 1),
      ...linearSpecs("copy", d, d, { bias: false }),
    ];
    return [
      { name: TABLE, rows: this.tableRows, columns: d, kind: "table" },
      ...(this.knowledge ? [...biLstm("description"), ...biLstm("domain")] : []),
      ...linearSpecs("entity", this.knowledge ? 3 * d : d, d),
      ...lstmSpecs("tree", d, d, 1),
      ...linearSpecs("relation", d, d),
      ...biLstm("fact"),
      ...linearSpecs("start", d, d),
      ...memory("entityMemory", true),
      ...memory("relationMemory", false),
      ...decoderSpecs("decoder", d),
      ...(this.typed ? typedParts : []),
      ...(this.describes ? linearSpecs("describe", d, 2) : []),
      ...linearSpecs("words", d, this.vocabulary.outputs),
    ];
  }
}
