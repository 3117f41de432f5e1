import { expect, test } from "vitest";
import { workspace } from "./testing/ktg.ts";

const { ktg, write } = workspace();
const table = (...lines) => lines.map((line) => (line.startsWith("#") ? line : line.replaceAll(" ", "\t"))).join("\n");

const PARSED = table(
  "# text = Who wrote Emma?",
  "1 Who _ PRON _ _ 2 nsubj _ _",
  "2 wrote _ VERB _ _ 0 root _ _",
  "3 Emma _ PROPN _ _ 2 obj _ SpaceAfter=No",
  "4 ? _ PUNCT _ _ 2 punct _ _",
  "",
  "",
);

test("parses a sentence a line, however the file was saved", () => {
  expect(ktg(["parse", write("a.txt", "Who wrote Emma?")])).toMatchObject({ status: 0, stdout: PARSED });
  expect(ktg(["parse", "-"], "\ufeff\r\n Who  wrote Emma? \r\n\r\nWho wrote Emma?\r\n").stdout).toBe(PARSED + PARSED);
});

test("reads its own output back, by content", () => {
  expect(ktg(["parse", "-"], PARSED).stdout).toBe(PARSED);
});

test("keeps the tokens, comments and ranges of CoNLL-U, and none of its annotation", () => {
  const given = table(
    "# sent_id = 7",
    "1-2 Who's _ _ _ _ _ _ _ _",
    "1 Who who X X X 3 dep 3:dep _",
    "2 's be X X X 3 dep 3:dep _",
    "2.1 gone go X X X _ _ 3:dep _",
    "3 Jean-Luc Jean-Luc X X X 0 root 0:root _",
  );
  expect(ktg(["parse", write("a.conllu", given)]).stdout).toBe(
    table(
      "# sent_id = 7",
      "1-2 Who's _ _ _ _ _ _ _ _",
      "1 Who _ PRON _ _ 0 root _ _",
      "2 's _ AUX _ _ 1 cop _ _",
      "3 Jean-Luc _ PROPN _ _ 1 nsubj _ _",
      "",
      "",
    ),
  );
});

test.each([
  ["empty.txt", " \n\n", "empty.txt is empty"],
  ["long.txt", `Fine.\n${"word ".repeat(201)}`, "Line 2 of long.txt has more than the limit of 200 tokens"],
  ["long.conllu", table(...Array.from({ length: 201 }, (_, i) => `${i + 1} word`)), "limit of 200 tokens"],
  ["spaces.conllu", "1 Who _ _ _ _ _ _ _ _", "Line 1 of spaces.conllu is not CoNLL-U"],
  ["joined.conllu", table("1 Hello", "1 Again"), "Line 2 of joined.conllu has word number 1 where 2 is due"],
])("refuses %s, and prints no part of it", (name, text, message) => {
  expect(ktg(["parse", write(name, text)])).toMatchObject({
    status: 1,
    stdout: "",
    stderr: expect.stringContaining(message),
  });
});
