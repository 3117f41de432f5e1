import { mainRelation, type Token } from "../token.ts";
import { Search } from "./beam.ts";
import { labelArcs } from "./labeller.ts";
import { Lexicon, NAME, type LexiconTable } from "./lexicon.ts";
import { proposeTags } from "./tagger.ts";
import { RELATIONS, STRANDED, UPOS_OF_TAG } from "./tags.ts";
import { skeletonOf } from "./transitions.ts";

export interface ParserModel {
  lexicon: LexiconTable;
  tagger: Int8Array;
  arcs: Int8Array;
  labeller: Int8Array;
}

/** The number of words before a sentence's closing marks. The model never sees those, so they cannot change a tree. */
export function lengthWithoutEnding(forms: readonly string[]): number {
  let length = forms.length;
  while (length > 1 && /^[.?!]+$/.test(forms[length - 1])) length--;
  return length;
}

/** Moves a stranded preposition from its verb to the phrase that was fronted. */
function reattachStranded(tokens: Token[], preposition: Token): void {
  const verb = preposition.head;
  const fronted = tokens.findIndex((token, i) => i < verb && token.head === verb && token.deprel === "obl");
  if (fronted >= 0) preposition.head = fronted + 1;
  preposition.deprel = mainRelation(STRANDED);
}

export class Parser {
  private readonly model: ParserModel;
  private readonly lexicon: Lexicon;

  constructor(model: ParserModel) {
    this.model = model;
    this.lexicon = new Lexicon(model.lexicon);
  }

  /** Exactly one tree for any words. A form equal to `placeholder` is read as a proper noun. */
  parse(forms: readonly string[], placeholder?: string): Token[] {
    if (forms.length === 0) return [];
    const body = forms.slice(0, lengthWithoutEnding(forms));
    const names = body.map((form) => form === placeholder);
    const words = body.map((form, i) => this.lexicon.lookUp(names[i] ? NAME : form));

    const candidates = proposeTags(this.model.tagger, words, names);
    const skeleton = skeletonOf(new Search(this.model.arcs, words, candidates).best());
    const relations = labelArcs(this.model.labeller, words, skeleton);

    const { tags, heads } = skeleton;
    const tokens = forms.map((form, i): Token => {
      if (i >= body.length) return { form, upos: "PUNCT", head: heads.indexOf(-1) + 1, deprel: "punct" };
      const deprel = heads[i] < 0 ? "root" : RELATIONS[relations[i]];
      return { form, upos: UPOS_OF_TAG[tags[i]], head: heads[i] + 1, deprel };
    });
    for (const token of tokens) if (token.deprel === STRANDED) reattachStranded(tokens, token);
    return tokens;
  }
}
