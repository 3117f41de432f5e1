import { type Entity, type Row, UNKNOWN_LABEL } from "../../data/row.ts";
import { memoised } from "../../memoised.ts";
import { LABEL_FORMS, labelForm } from "../../text/labelForm.ts";
import { morphology } from "../../text/morphology.ts";
import { levels } from "../../text/words.ts";
import type { Source } from "../system.ts";
import type { Layout } from "./layout.ts";
import { makeLeaf, type SourceRelation } from "./relations.ts";
import { entityKey, MAX_TEXT_WORDS, textWords } from "../vocabulary.ts";

/** Table rows of a text's words. Equal descriptions share one array, so a batch can tell them apart by identity. */
export type Text = number[];

export interface SourceEntity {
  id: number;
  label: Text;
  /** The mark of what the label looks like. */
  form?: number;
  description: Text;
  domain: Text;
}

export interface KtgSource extends Source {
  entities: SourceEntity[];
  relations: SourceRelation[];
}

export const NO_TEXT: Text = [];

export function sourceReader(layout: Layout): (rows: Row[]) => KtgSource[] {
  const { wordClasses } = layout.vocabulary;
  const shapeOf = wordClasses && morphology(wordClasses);
  const wordRows = (words: string[]): Text => words.map((word) => layout.wordRow(word));
  const readText = (text: string): Text => wordRows(textWords(text));

  return (rows) => {
    const textOf = memoised(readText);
    const leafOf = memoised((level: string) => {
      const words = level.split(" ").slice(0, MAX_TEXT_WORDS);
      return makeLeaf(layout, words, wordRows(words), shapeOf && words.map(shapeOf));
    });
    const relationOf = memoised((relation: string): SourceRelation => {
      const hierarchy = levels(relation);
      const leaf = leafOf(hierarchy.pop()!.join(" "));
      if (!layout.knowledge || hierarchy.length === 0) return { leaf, levels: leaf.alone };
      return { leaf, levels: [...hierarchy.map((words) => ({ words: wordRows(words), marks: [] })), ...leaf.alone] };
    });
    const knowledge = (text?: string): Text => (text && layout.knowledge ? textOf(text) : NO_TEXT);
    function entityOf(entity: Entity): SourceEntity {
      const known = entity.label !== UNKNOWN_LABEL;
      return {
        id: known ? layout.idRow(entityKey(entity)) : layout.markRow("unknownId"),
        label: readText(entity.label),
        form: shapeOf && known ? layout.markRow("labelForm", LABEL_FORMS.indexOf(labelForm(entity.label))) : undefined,
        description: knowledge(entity.description),
        domain: knowledge(entity.domain),
      };
    }
    return rows.map((row) => ({ row, entities: row.entities.map(entityOf), relations: row.relations.map(relationOf) }));
  };
}
