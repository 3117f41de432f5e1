import { packWords, readArchive, signed, unpackWords, unsigned, writeArchive } from "../archive.ts";
import type { ParserModel } from "./parser.ts";

export const PARSER_FILE = "models/parser.bin";

export function writeParser({ lexicon, tagger, arcs, labeller }: ParserModel): Uint8Array {
  return writeArchive({
    ...lexicon,
    words: packWords(lexicon.words),
    tagger: unsigned(tagger),
    arcs: unsigned(arcs),
    labeller: unsigned(labeller),
  });
}

export function readParser(bytes: Uint8Array): ParserModel {
  const { words, clusters, usualTags, rivalTags, tagger, arcs, labeller } = readArchive(bytes);
  return {
    lexicon: { words: unpackWords(words), clusters, usualTags, rivalTags },
    tagger: signed(tagger),
    arcs: signed(arcs),
    labeller: signed(labeller),
  };
}
