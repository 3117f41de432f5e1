/** The parts of Wikidata's Action API that the client uses, over a few items with made-up ids. */

const claim = (datatype, type, value, rank = "normal") => ({
  rank,
  mainsnak: { snaktype: "value", datatype, datavalue: { type, value } },
});
const item = (id, rank?) => claim("wikibase-item", "wikibase-entityid", { "entity-type": "item", id }, rank);
const freebase = (id) => claim("external-id", "string", id);

export const HOSTILE = "<img src=x onerror=alert(1)>";

const ENTITIES = {
  Q10: ["human"],
  Q11: ["city"],
  Q12: ["planet"],
  Q13: ["metre"],
  Q20: [
    "Ada Lovelace",
    "English mathematician",
    {
      P31: [item("Q12", "deprecated"), item("Q10")],
      P19: [item("Q21")],
      P20: [{ rank: "normal", mainsnak: { snaktype: "somevalue" } }],
      P569: [claim("time", "time", { time: "+1815-12-10T00:00:00Z", precision: 11 })],
      P570: [claim("time", "time", { time: "+1852-00-00T00:00:00Z", precision: 9 })],
      P2048: [claim("quantity", "quantity", { amount: "+1.65", unit: "http://www.wikidata.org/entity/Q13" })],
      P646: [freebase("/m/0ada")],
    },
  ],
  Q21: ["London", "capital of England", { P31: [item("Q12"), item("Q11", "preferred")], P646: [freebase("/m/0lon")] }],
  Q22: ["Mercury", "first planet", { P31: [item("Q12")], P646: [freebase("/m/0two")] }],
  Q23: ["Mercury", "chemical element", { P646: [freebase("/m/0two")] }],
  Q24: ["London Bridge", HOSTILE],
  Q25: ["London", "Wikimedia disambiguation page"],
  Q26: [
    "Germany",
    "country in Europe",
    { P36: [item("Q27"), item("Q28", "preferred")], P19: [item("Q27"), item("Q28")] },
  ],
  Q27: ["Bonn", "city on the Rhine"],
  Q28: ["Berlin", "capital of Germany"],
  Q29: ["George Eliot", "English novelist", { P31: [item("Q10")] }, ["Mary Ann Evans"]],
  P36: ["capital"],
  P19: ["place of birth"],
  P20: ["place of death"],
  P569: ["date of birth"],
  P570: ["date of death"],
  P646: ["Freebase ID"],
  P2048: ["height"],
};
const REDIRECTS = { Q30: "Q21" };
/** An id from here up is out of range, which fails its whole batch. */
const FIRST_BAD_ID = 1e9;

function entityJson(asked, props) {
  const id = REDIRECTS[asked] ?? asked;
  if (!ENTITIES[id]) return { id, missing: "" };
  const [label, description, claims = {}] = ENTITIES[id];
  return {
    id,
    labels: { en: { value: label, language: "mul", "for-language": "en" } },
    ...(props.includes("descriptions") && description && { descriptions: { en: { value: description } } }),
    ...(props.includes("claims") && { claims }),
  };
}

/** A reply holds at most `maxEntityCount` entities with claims, as if more would exceed the size limit. */
export function wikidataReply(query: URLSearchParams, maxEntityCount = Infinity) {
  const all = Object.entries(ENTITIES);
  if (query.get("action") === "wbsearchentities") {
    const prefix = query.get("search").toLowerCase();
    const search = all.flatMap(([id, [label, description, , aliases = []]]) => {
      const text = [label, ...aliases].find((name) => name.toLowerCase().startsWith(prefix));
      return id[0] === "Q" && text ? [{ id, label, description, match: { text } }] : [];
    });
    return { search };
  }
  if (query.get("action") === "query") {
    const wanted = query.get("srsearch").replace("haswbstatement:P646=", "");
    const hits = all.filter(([, [, , claims]]) => claims?.P646?.[0].mainsnak.datavalue.value === wanted);
    return { query: { search: hits.map(([title]) => ({ title })) } };
  }
  const ids = query.get("ids").split("|");
  if (ids.length > 50) return { error: { code: "toomanyvalues", info: "Too many values." } };
  const bad = ids.find((id) => Number(id.slice(1)) >= FIRST_BAD_ID);
  if (bad) return { error: { code: "no-such-entity", id: bad } };
  const includedIds = query.get("props").includes("claims") ? ids.slice(0, maxEntityCount) : ids;
  const entries = includedIds.map((id) => [id, entityJson(id, query.get("props"))]);
  return {
    ...(entries.length > 0 && { entities: Object.fromEntries(entries) }),
    ...(entries.length < ids.length && { warnings: { result: { "*": "This result was truncated." } } }),
  };
}

/** A request handler. Each of `faults` answers one request in place of the API, or lets it through if undefined. */
export function wikidataMock(faults = [], maxEntityCount = Infinity) {
  const seen = { requests: [], agents: [], mostAtOnce: 0 };
  let open = 0;
  function handle(request, response) {
    const query = new URL(request.url, "http://localhost").searchParams;
    seen.requests.push(query);
    seen.agents.push(request.headers["user-agent"]);
    seen.mostAtOnce = Math.max(seen.mostAtOnce, ++open);
    const fault = faults.shift();
    setTimeout(() => {
      open--;
      if (fault) fault(response);
      else response.end(JSON.stringify(wikidataReply(query, maxEntityCount)));
    }, 2);
  }
  return { seen, handle };
}
