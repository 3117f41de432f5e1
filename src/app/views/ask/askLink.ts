import type { Entity } from "../../../data/row.ts";
import { useAsk } from "../../store/ask.ts";
import { keepInLink, writeSoon } from "../../store/link.ts";
import { askModel, findModel, useModels, type ModelEntry } from "../../store/models.ts";
import { FACTS } from "./facts.ts";

const KNOWLEDGE_FIELDS = ["description", "domain", "id"] as const;

/** An entity's knowledge goes under keys such as "domain.Paris". */
function knowledgeIn(link: URLSearchParams): Map<string, Entity> {
  const knowledge = new Map<string, Entity>();
  for (const [key, value] of link) {
    const field = KNOWLEDGE_FIELDS.find((name) => key.startsWith(`${name}.`));
    if (!field) continue;
    const label = key.slice(field.length + 1);
    knowledge.set(label, { ...knowledge.get(label), label, [field]: value });
  }
  return knowledge;
}

const SHIPPED_KEY = "shipped";

/** A link holds a model's id, since its name may belong to another model in another browser. */
const keyOf = (entry?: ModelEntry) => entry && (entry.id ?? SHIPPED_KEY);

/** Saved models arrive after the link is read. In another browser they never do, and the shipped one answers. */
function whenOpen(key: string | null, choose: (name: string) => void) {
  if (!key) return;
  const stopWaiting = useModels.subscribe(look);
  function look() {
    const entry = useModels.getState().entries.find((entry) => keyOf(entry) === key);
    if (!entry) return;
    stopWaiting();
    choose(entry.name);
  }
  look();
}

useModels.subscribe(writeSoon);

keepInLink("ask", useAsk, {
  write: ({ input: { text, knowledge }, path, hidden, describe, forced, beamTree, compared }) => ({
    triples: text,
    ...Object.fromEntries(
      [...knowledge.values()]
        // Knowledge outlasts its entity in the text box, and a link carries only that of the names still there.
        .filter(({ label }) => text.includes(label.replaceAll('"', '""')) || text.includes(label))
        .flatMap((entity) => KNOWLEDGE_FIELDS.map((field) => [`${field}.${entity.label}`, entity[field]])),
    ),
    path: path > 0 && path + 1,
    without: hidden.join(" "),
    describe,
    start: forced[0]?.join("\n"),
    beam: beamTree,
    model: findModel(useModels.getState().asked)?.id,
    compare: keyOf(findModel(compared)),
  }),
  read(link) {
    useAsk.setState({
      input: { text: link.get("triples") ?? "", knowledge: knowledgeIn(link) },
      path: Number(link.get("path") ?? 1) - 1,
      hidden: FACTS.map(({ fact }) => fact).filter((fact) => link.get("without")?.split(" ").includes(fact)),
      describe: link.has("describe"),
      forced: [link.get("start")?.split("\n") ?? []],
      beamTree: link.has("beam"),
      compared: undefined,
    });
    whenOpen(link.get("model") ?? SHIPPED_KEY, askModel);
    whenOpen(link.get("compare"), (compared) => useAsk.setState({ compared }));
  },
});
