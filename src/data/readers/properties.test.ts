import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { toCsv } from "../../lab/csv.ts";
import { openData } from "../openData.ts";
import { rowsAsTable } from "../rowTable.ts";
import { open } from "../testing/files.ts";
import { WRITERS } from "../testing/writers.ts";
import { parseTyped } from "./typed.ts";

const awkward = fc.stringMatching(/^x[a-zé語0-9 ,;|"'<>()=&%\\-]{0,12}[a-z"]$/);
const label = fc.oneof(
  { arbitrary: awkward, weight: 4 },
  { arbitrary: fc.constantFrom("007", "-5", "=1+1", "jane_doe@acme.com", "<img src=x onerror=alert(1)>"), weight: 1 },
);
const triples = fc.array(fc.tuple(label, awkward, label), { minLength: 1, maxLength: 5 });
const asTriple = ({ entities: [subject, object], relations }) => [subject.label, relations[0], object.label];

const PIECES = [...',;|\t\n"()[]{}#<>.:@?\\\0\xff', "->", "null", "1e999", "subject"];

/** Rows of the right shape, or a message for the user: never a crash. */
async function expectRowsOrMessage(read) {
  try {
    for (const { entities, relations } of await read()) {
      expect(entities.map(({ label }) => typeof label === "string" && label !== "")).toEqual([
        true,
        ...relations.map(Boolean),
      ]);
    }
  } catch (error) {
    if (error.name !== "InputError") throw error;
  }
}

describe.each(Object.entries(WRITERS))("%s", (_, write) => {
  test("gives back every label and relation as it was written", async () => {
    const property = fc.property(triples, async (written) => {
      const { rows, skipped } = await openData(await write(written));
      expect({ triples: rows.map(asTriple), skipped }).toEqual({ triples: written, skipped: [] });
    });
    await fc.assert(property, { seed: 1, numRuns: 50 });
  });

  test("gives rows or a message, however it is damaged", async () => {
    const files = await write([
      ["Ada King", "born in", "London"],
      ["Oslo", "mean low", "-5"],
    ]);
    const edit = fc.tuple(fc.nat(), fc.nat(9), fc.constantFrom("", ...PIECES));
    const property = fc.property(fc.nat(), fc.array(edit, { minLength: 1, maxLength: 3 }), (which, edits) => {
      const damaged = files.map((file) => ({ ...file }));
      const target = damaged[which % files.length];
      for (const [place, cut, piece] of edits) {
        const at = place % (target.bytes.length + 1);
        const inserted = Buffer.from(piece, "latin1");
        target.bytes = Buffer.concat([target.bytes.subarray(0, at), inserted, target.bytes.subarray(at + cut)]);
      }
      return expectRowsOrMessage(async () => (await openData(damaged)).rows);
    });
    await fc.assert(property, { seed: 1, numRuns: 100 });
  });
});

test("any text gives rows or a message, in a file and in the text box", async () => {
  const unit = fc.constantFrom(...PIECES, "a", " ", "1", "relation", "object");
  const property = fc.property(fc.string({ unit, maxLength: 30, size: "max" }), async (text) => {
    await expectRowsOrMessage(async () => (await open(text)).rows);
    await expectRowsOrMessage(() => parseTyped(text));
  });
  await fc.assert(property, { seed: 1, numRuns: 1000 });
});

test("rows that are saved as a table read back unchanged", async () => {
  const entity = fc.record(
    { label, description: label, domain: label, id: awkward },
    { requiredKeys: ["label"], noNullPrototype: true },
  );
  const row = fc
    .tuple(
      entity,
      fc.array(fc.tuple(awkward, entity), { minLength: 1, maxLength: 5 }),
      label,
      fc.array(label, { minLength: 1, maxLength: 3 }),
    )
    .map(([subject, hops, question, answers]) => ({
      entities: [subject, ...hops.map(([, object]) => object)],
      relations: hops.map(([relation]) => relation),
      question,
      answers,
    }));
  const property = fc.property(fc.array(row, { minLength: 1, maxLength: 3 }), async (rows) => {
    expect((await open(toCsv(rowsAsTable(rows)))).rows).toEqual(rows);
  });
  await fc.assert(property, { seed: 1, numRuns: 100 });
});
