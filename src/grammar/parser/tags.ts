/** Universal part-of-speech tags, with the subtypes that tell a parser most. At most 32, so that a set fits an integer. */
// prettier-ignore
export const TAGS = [
  "NOUN", "NOUN:plural", "PROPN", "ADJ", "NUM", "ADP", "CCONJ", "SCONJ", "INTJ", "SYM", "X",
  "VERB", "VERB:base", "VERB:ing", "VERB:participle", "AUX", "AUX:be", "AUX:have",
  "PRON", "PRON:wh", "PRON:possessive", "DET", "DET:wh", "ADV", "ADV:wh",
  "PART", "PART:to", "PART:possessive", "PUNCT", "PUNCT:comma", "PUNCT:open", "PUNCT:hyphen",
];

export const PROPER_NOUN = TAGS.indexOf("PROPN");
/** The tag of a place that holds no word. */
export const NO_TAG = TAGS.length;
export const UPOS_OF_TAG = TAGS.map((tag) => tag.split(":")[0]);

/** Marks the preposition of "what city was he born in", whose true arc crosses others. */
export const STRANDED = "case:stranded";

/** The relations of every word but the root. */
// prettier-ignore
export const RELATIONS = [
  "dep", "nsubj", "obj", "iobj", "csubj", "ccomp", "xcomp", "obl", "vocative", "expl", "advcl", "advmod", "discourse",
  "aux", "cop", "mark", "nmod", "appos", "nummod", "acl", "amod", "det", "case", "conj", "cc", "fixed", "flat",
  "compound", "list", "parataxis", "punct", STRANDED,
];
