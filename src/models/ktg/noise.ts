import { descriptionSlot } from "../describe.ts";
import type { Target } from "../system.ts";
import { DESCRIPTION } from "../tokens.ts";
import { UNKNOWN_WORD } from "../wordMasks.ts";
import type { Layout } from "./layout.ts";
import { type Leaf, makeLeaf } from "./relations.ts";
import { type KtgSource, NO_TEXT } from "./source.ts";

const HIERARCHY_DROPOUT = 0.2;
/** As a share of the run's dropout. */
const FIELD_DROPOUT = 0.5;
const DISGUISE = 0.3;
const DESCRIBE = 0.3;

/**
 * Gives the relation's words the vectors of unknown or unrelated ones, so that only their shapes are left to go by.
 * Only words that the question copies are disguised: hiding any other would teach the model to guess.
 */
function disguised(layout: Layout, leaf: Leaf, question: string[], random: () => number): Leaf {
  const own = leaf.words.slice(0, leaf.length);
  const rows = leaf.shapes!.map(({ forms }, k) => {
    const copied = forms.length > 0 && [own[k], ...forms].some((word) => question.includes(word));
    if (!copied || random() < 0.2) return layout.wordRow(own[k]);
    const { words, outputs } = layout.vocabulary;
    return random() < 0.5 || outputs === words.length
      ? UNKNOWN_WORD
      : outputs + Math.floor(random() * (words.length - outputs));
  });
  return makeLeaf(layout, own, rows, leaf.shapes);
}

/** A training example as typed input might have it: with fields missing, and relations that are flat or new. */
export function withNoise(
  layout: Layout,
  target: Target<KtgSource>,
  dropout: number,
  random: () => number,
): Target<KtgSource> {
  const { source, tokens, types } = target;
  const blank = (): boolean => random() < FIELD_DROPOUT * dropout;
  const entities = source.entities.map(({ id, label, form, description, domain }, i) => {
    const hidden = i === source.relations.length && blank();
    return {
      id: hidden || blank() ? layout.markRow("unknownId") : id,
      label: hidden ? NO_TEXT : label,
      form: hidden ? undefined : form,
      description: hidden || blank() ? NO_TEXT : description,
      domain: hidden || blank() ? NO_TEXT : domain,
    };
  });
  const relations = source.relations.map(({ levels, leaf }) => {
    if (!leaf.shapes) return { leaf, levels: random() < HIERARCHY_DROPOUT ? leaf.alone : levels };
    // A model that reads shapes learns flat names from flat names, and keeps a hierarchy's wording apart from theirs.
    if (levels.length > 1 || random() >= DISGUISE) return { leaf, levels };
    const shown = disguised(layout, leaf, tokens, random);
    return { leaf: shown, levels: shown.alone };
  });

  const slot = layout.describes && random() < DESCRIBE ? descriptionSlot(tokens, source.row) : -1;
  const noisy = { row: source.row, entities, relations, described: slot >= 0 };
  if (slot < 0) return { source: noisy, tokens, types };
  return { source: noisy, tokens: tokens.toSpliced(slot, 0, DESCRIPTION), types: types?.toSpliced(slot, 0, "entity") };
}
