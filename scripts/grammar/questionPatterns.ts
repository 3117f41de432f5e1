/**
 * Model-labelled patterns of factual questions, which the treebanks hold few of. They follow EWT's conventions.
 * An item is `word/head/relation`, with heads counted over the pattern's items; the item with no head is the root.
 * A word is one of FUNCTION_WORDS, or the upper-case name of a phrase or a word class.
 */
export const PHRASES: Record<string, string[]> = {
  QUESTION: [
    "WHO BE/1/cop THING/1/nsubj",
    "WHO BE/1/cop THING/1/nsubj",
    "WHO BE/1/cop ROLE/1/nsubj",
    "WHO BE/1/cop KIND/1/nsubj",
    "WHICH BE/1/cop THING/1/nsubj",
    "WHERE BE/1/cop THING/1/nsubj",
    "WH/2/nsubj ACTED THING/2/obj",
    "WH/2/nsubj ACTED THING/2/obj PLACE/2/obl",
    "WH/2/nsubj WENT PLACE/2/obl",
    "WH/3/nsubj PASSIVE/3/aux DONE PLACE/3/obl",
    "WH/3/nsubj PASSIVE/3/aux DONE AGENT/3/obl",
    "WH/4/obj DO/4/aux THING/4/nsubj ACT",
    "WHICH/4/obj DO/4/aux THING/4/nsubj ACT",
    "WH/4/obj DO/4/aux THING/4/nsubj ACT PLACE/4/obl",
    "WH/4/obl DO/4/aux THING/4/nsubj GO PREPOSITION/1/case",
    "WHICH/4/obl PASSIVE/4/aux THING/4/nsubj DONE PREPOSITION/1/case",
    "WHICH BE/1/cop THING/1/nsubj PREPOSITION/1/case",
    "PREPOSITION/2/case WHICH/5/obl DO/5/aux THING/5/nsubj GO",
    "PREPOSITION/2/case WHICH/5/obl PASSIVE/5/aux THING/5/nsubj DONE",
    "WHERE/4/advmod DO/4/aux THING/4/nsubj GO",
    "WHERE/4/advmod DO/4/aux THING/4/nsubj ACT THING/4/obj",
    "WHERE/4/advmod PASSIVE/4/aux THING/4/nsubj DONE",
    "where BE/1/cop THING/1/nsubj from/1/case",
    "HOWMANY/4/obj DO/4/aux THING/4/nsubj ACT",
    "HOWMANY/2/nsubj WENT PLACE/2/obl",
    "how/2/advmod ADJECTIVE BE/2/cop THING/2/nsubj",
    "BE/3/cop THING/3/nsubj CHOICE",
    "DO/3/aux THING/3/nsubj ACT THING/3/obj",
    "COMMAND KIND/1/obj",
  ],
  WH: ["WHO", "WHICH", "WHICH"],
  WHICH: ["WHAT/2/det NOMINAL", "WHAT/2/det NOMINAL", "WHAT/2/det SORT OFNOMINAL/2/nmod", "WHAT/2/det NOUN OF/2/nmod"],
  HOWMANY: ["how/2/advmod many/3/amod PLURAL"],
  THING: ["NAME", "NAME", "NAME", "NAME", "ROLE", "ROLE", "the/2/det NOMINAL", "the/2/det NOMINAL NAME/2/appos"],
  ROLE: [
    "OWNER/2/nmod NOMINAL",
    "OWNER/2/nmod NOMINAL",
    "the/2/det NOMINAL OF/2/nmod",
    "the/2/det NOUN OFNOMINAL/2/nmod OF/2/nmod",
  ],
  OWNER: ["NAME 's/1/case", "NAME 's/1/case", "OWNER/2/nmod NOMINAL 's/2/case"],
  OF: ["of/2/case THING", "of/2/case THING", "of/2/case THING", "of/2/case KIND"],
  OFNOMINAL: ["of/2/case NOUN"],
  KIND: [
    "a/2/det NOMINAL",
    "a/2/det NOMINAL CLAUSE/2/acl",
    "a/2/det NOMINAL CLAUSE/2/acl",
    "a/2/det NOMINAL PLACE/2/nmod",
  ],
  CLAUSE: ["RELATIVE/2/nsubj ACTED THING/2/obj", "RELATIVE/3/nsubj PASSIVE/3/aux DONE PLACE/3/obl", "DONE AGENT/1/obl"],
  CHOICE: ["a/2/det NOUN or/5/cc a/5/det NOUN/2/conj"],
  PLACE: ["PREPOSITION/2/case THING"],
  AGENT: ["by/2/case THING"],
  NOMINAL: ["NOUN", "NOUN", "NOUN", "NOUN", "PLURAL", "NOUN/2/compound NOUN", "ADJECTIVE/2/amod NOUN"],
  NAME: ["john", "john", "john", "PROPER", "PROPER PROPER/1/flat"],
};

/** A word class is its tag and its words. With `open`, a share of its words is drawn from the treebank instead. */
export const WORD_CLASSES: Record<string, { tag: string; words: string; open?: number }> = {
  WHO: { tag: "PRON:wh", words: "who what what" },
  WHAT: { tag: "DET:wh", words: "what which" },
  WHERE: { tag: "ADV:wh", words: "where where when how why" },
  RELATIVE: { tag: "PRON:wh", words: "that that who which" },
  BE: { tag: "AUX:be", words: "is is is was are 's" },
  PASSIVE: { tag: "AUX:be", words: "is was was were" },
  DO: { tag: "AUX", words: "does did does did do can" },
  PREPOSITION: { tag: "ADP", words: "in in in from on for at with to under" },
  SORT: { tag: "NOUN", words: "kind type sort genre style form" },
  COMMAND: { tag: "VERB:base", words: "name name list" },
  PROPER: { tag: "PROPN", words: "john", open: 1 },
  ADJECTIVE: { tag: "ADJ", words: "old tall long famous official main musical original", open: 0.4 },
  PLURAL: { tag: "NOUN:plural", words: "children parents people films songs books tracks works", open: 0.5 },
  NOUN: {
    tag: "NOUN",
    open: 0.4,
    words: `name place birth death cause country city state language film album track release record label game book
      author artist position sport team gender nationality profession religion genre music father mother wife husband
      spouse child son daughter parent offspring heir work show play school capital time zone star`,
  },
  ACT: { tag: "VERB:base", open: 0.3, words: "play write direct release record have speak produce practice use study" },
  GO: { tag: "VERB:base", words: "live die work play belong come study appear star perform originate go flow fall" },
  ACTED: {
    tag: "VERB",
    words: `wrote directed produced released recorded created published founded composed designed discovered made
      developed married plays contains features has includes performs owns uses borders sings influenced`,
  },
  WENT: { tag: "VERB", words: "died lives works plays starred appears occurred happened lived played stars" },
  DONE: {
    tag: "VERB:participle",
    open: 0.2,
    words: "born born born located located written filmed made released found buried educated spoken produced founded",
  },
};

// prettier-ignore
export const FUNCTION_WORDS: Record<string, string> = {
  the: "DET", a: "DET", of: "ADP", by: "ADP", from: "ADP", or: "CCONJ", "'s": "PART:possessive", john: "PROPN",
  how: "ADV:wh", where: "ADV:wh", many: "ADJ",
};
