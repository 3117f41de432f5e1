import { expect, test, vi } from "vitest";
import { textWidth } from "../../charts/fitText.ts";
import { svgText } from "../../charts/testing/svgText.ts";

// Node has no canvas to measure text with.
vi.stubGlobal(
  "OffscreenCanvas",
  class {
    getContext = () => ({ measureText: (text) => ({ width: textWidth(text) }) });
  },
);
const { CentreChart } = await import("./CentreChart.tsx");

const [ann, bo, oslo] = ["Ann", "Bo", "Oslo"].map((label, node) => ({ label, node, facts: 2 - node, mentions: node }));
const edges = [
  [ann, "spouse", bo],
  [ann, "born in", oslo],
  [bo, "died in", oslo],
].map(([subject, name, object]) => ({ subject, relation: name, name, object }));

test("the centre graph is drawn as before", async () => {
  const chart = <CentreChart picture={{ centre: ann, edges }} chosen={[2]} width={640} />;
  await expect(svgText(chart)).toMatchFileSnapshot("snapshots/centreChart.svg");
});
