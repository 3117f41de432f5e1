// Times Ask in the built page, from a keystroke to the new question: node bench/keystroke.ts
import { onBuiltPage } from "../scripts/builtPage.js";
import { spread } from "./graph/timing.ts";
import { timeAnswer } from "./plainPage.ts";

const PATHS = {
  "one hop": "Hedy Lamarr | birthPlace | Vienna",
  "three hops": "Ada Lovelace | parent | Lord Byron | spouse | Anne Milbanke | nationality | United Kingdom",
};
const WARM_UP = 20;
const KEYSTROKES = 80;
/** Between keys, for a fast typist. */
const PAUSE_MS = 100;

await onBuiltPage(async (page) => {
  const triples = page.getByRole("textbox", { name: "Triples" });
  await page.getByRole("button", { name: /^Device: (WASM|WebGPU)/ }).waitFor();
  for (const [name, text] of Object.entries(PATHS)) {
    await triples.fill(text);
    await triples.press("ControlOrMeta+Home");
    await page.getByRole("group", { name: "Words" }).getByTitle(text.split(" | ")[0]).waitFor();
    const delays = [];
    for (let typed = 1; typed <= WARM_UP + KEYSTROKES; typed++) {
      await page.waitForTimeout(PAUSE_MS);
      delays.push(await timeAnswer(page, "keydown", () => page.keyboard.press(typed % 2 ? "X" : "Backspace")));
    }
    console.log(`${name}, ${KEYSTROKES} keystrokes: ${spread(delays.slice(WARM_UP))}`);
  }
});
