/** What is asked of Wikidata, in batches and at most once. Nothing is sent before a method is called. */
import { InputError } from "../../errors.ts";
import type { Name, Names } from "../names.ts";
import type { Row } from "../row.ts";
import type { Cache, CachedName } from "./cache.ts";
import { valuesOf, type EntityJson } from "./entities.ts";
import { eachAtOnce, requester, type Service } from "./requests.ts";

const IDS_A_CALL = 50;
const SEARCH_RESULTS = 10;
const LONGEST_SEARCH = 250;
const VALUES_A_PROPERTY = 3;
const MOST_FACTS = 60;
const INSTANCE_OF = "P31";
const UNLABELLED = { isUnlabelled: true } as const;
const PROPS_WITHOUT_CLAIMS = "labels|descriptions";
const ALL_PROPS = `${PROPS_WITHOUT_CLAIMS}|claims`;

export interface Candidate {
  id: string;
  label: string;
  description?: string;
  /** The label or alias that the search matched. */
  matched: string;
}

export interface Task {
  signal?: AbortSignal;
  onProgress?(done: number, total: number): void;
}

interface SearchReply {
  search?: { id: string; label?: string; description?: string; match?: { text?: string } }[];
}

export function chunks<T>(items: T[], size: number): T[][] {
  return Array.from({ length: Math.ceil(items.length / size) }, (_, i) => items.slice(i * size, (i + 1) * size));
}

function expected<T>(part: T | undefined): T {
  if (part === undefined) throw new InputError("Wikidata's reply lacks what was asked for. Try again later.");
  return part;
}

function nameOf(entity: EntityJson): CachedName {
  const type = valuesOf(entity, INSTANCE_OF).find((value) => "id" in value);
  const label = entity.labels?.en?.value;
  const name = { label, description: entity.descriptions?.en?.value, domainId: type?.id };
  return label ? name : { ...name, ...UNLABELLED };
}

const getSearchKey = (text: string) => `search ${text.trim().toLowerCase()}`;

export class Wikidata {
  private readonly cache: Cache;
  private readonly request;

  constructor(service: Service, cache: Cache = new Map()) {
    this.cache = cache;
    this.request = requester(service);
  }

  private async cached<T>(key: string, ask: () => Promise<T>): Promise<T> {
    if (!this.cache.has(key)) this.cache.set(key, await ask());
    return this.cache.get(key) as T;
  }

  /**
   * Returns an entry for each of `ids`. An invalid id fails its whole batch, so the batch is requested again without
   * it. A reply over 12 MB omits entities, with HTTP 200 and only a warning, so those are requested in smaller batches.
   */
  private async entities(ids: string[], props: string, signal?: AbortSignal): Promise<Record<string, EntityJson>> {
    if (ids.length === 0) return {};
    const reply = await this.request<{ entities?: Record<string, EntityJson> }>(
      { action: "wbgetentities", ids: ids.join("|"), props, languages: "en", languagefallback: "1" },
      signal,
    );
    const invalidId = ids.find((id) => id === reply.error?.id);
    if (invalidId) {
      const otherIds = ids.filter((id) => id !== invalidId);
      return { [invalidId]: {}, ...(await this.entities(otherIds, props, signal)) };
    }
    const entities = { ...(reply.warnings ? reply.entities : expected(reply.entities)) };
    const omittedIds = ids.filter((id) => !entities[id]);
    if (ids.length === 1 && omittedIds.length === 1) {
      // One entity's claims can exceed the limit by themselves.
      return expected(props === ALL_PROPS ? await this.entities(ids, PROPS_WITHOUT_CLAIMS, signal) : undefined);
    }
    for (const batch of chunks(omittedIds, Math.ceil(ids.length / 2))) {
      Object.assign(entities, await this.entities(batch, props, signal));
    }
    return entities;
  }

  /** Claims are most of a reply, so they are asked for only where the type is needed. */
  private async namesOf(ids: string[], detail: "label" | "all", signal?: AbortSignal): Promise<(id: string) => Name> {
    const known = (id: string) =>
      (this.cache.get(`all ${id}`) ?? this.cache.get(`${detail} ${id}`)) as Name | undefined;
    const wanted = [...new Set(ids)].filter((id) => !known(id));
    await eachAtOnce(chunks(wanted, IDS_A_CALL), async (batch) => {
      const entities = await this.entities(batch, detail === "all" ? ALL_PROPS : "labels", signal);
      for (const id of batch) this.cache.set(`${detail} ${id}`, nameOf(entities[id]));
    });
    return (id) => known(id) ?? {};
  }

  /** The item that has a Freebase id, if exactly one has. */
  private itemOf(machineId: string, signal?: AbortSignal): Promise<string | null> {
    return this.cached(`item ${machineId}`, async () => {
      const { query } = await this.request<{ query?: { search?: { title: string }[] } }>(
        { action: "query", list: "search", srsearch: `haswbstatement:P646=/${machineId.replace(".", "/")}` },
        signal,
      );
      const hits = expected(query?.search);
      return hits.length === 1 ? hits[0].title : null;
    });
  }

  /** Estimates the number of requests needed to describe `ids` and to link `labels`, given what is cached. */
  estimateRequestCount(ids: string[], labels: string[] = []): number {
    const uncachedIds = ids.filter((id) => !["item", "all", "label"].some((kind) => this.cache.has(`${kind} ${id}`)));
    const labelCount = labels.filter((label) => !this.cache.has(getSearchKey(label))).length;
    const searchCount = labelCount + uncachedIds.filter((id) => id.startsWith("m.")).length;
    // Each batch takes one request for its items, and one for the labels of their types.
    return searchCount + 2 * Math.ceil((uncachedIds.length + labelCount) / IDS_A_CALL);
  }

  /** Items whose label or alias starts with the text, best first. */
  search(text: string, signal?: AbortSignal): Promise<Candidate[]> {
    const search = text.trim();
    if (search === "" || search.length > LONGEST_SEARCH) return Promise.resolve([]);
    return this.cached(getSearchKey(search), async () => {
      const reply = await this.request<SearchReply>(
        { action: "wbsearchentities", search, language: "en", uselang: "en", type: "item", limit: `${SEARCH_RESULTS}` },
        signal,
      );
      return expected(reply.search).flatMap(({ id, label, description, match }): Candidate[] => {
        const name = label ?? match?.text;
        const isPage = /^Wikimedia /.test(description ?? "");
        return name && !isPage ? [{ id, label: name, description, matched: match?.text ?? name }] : [];
      });
    });
  }

  /** Label, description and domain for ids such as Q42 and m.0282x, and the label for those such as P19. */
  async describe(ids: string[], { signal, onProgress }: Task = {}): Promise<Names> {
    const names: Names = new Map();
    for (const batch of chunks([...new Set(ids)], 6 * IDS_A_CALL)) {
      const items = new Map(batch.filter((id) => id.startsWith("Q")).map((id) => [id, id]));
      let searched = 0;
      await eachAtOnce(
        batch.filter((id) => id.startsWith("m.")),
        async (id) => {
          const item = await this.itemOf(id, signal);
          if (item) items.set(id, item);
          onProgress?.(names.size + ++searched, ids.length);
        },
      );
      const described = await this.namesOf([...items.values()], "all", signal);
      const types = [...items.values()].flatMap((item) => described(item).domainId ?? []);
      const labelled = await this.namesOf([...batch.filter((id) => id.startsWith("P")), ...types], "label", signal);
      for (const id of batch) {
        const { label, description, domainId } = items.has(id) ? described(items.get(id)!) : labelled(id);
        const name: CachedName = { label, description, domain: domainId && labelled(domainId).label };
        names.set(id, label ? name : { ...name, ...UNLABELLED });
      }
      onProgress?.(names.size, ids.length);
    }
    return names;
  }

  /** An item's statements as rows. Their objects have only a label and an id, until they are described. */
  facts(id: string, signal?: AbortSignal): Promise<Row[]> {
    return this.cached(`statements ${id}`, async () => {
      const entity = (await this.entities([id], ALL_PROPS, signal))[id];
      this.cache.set(`all ${id}`, nameOf(entity));
      const claims = Object.keys(entity.claims ?? {})
        .filter((property) => property !== INSTANCE_OF)
        .flatMap((property) =>
          valuesOf(entity, property)
            .slice(0, VALUES_A_PROPERTY)
            .map((value) => ({ property, value })),
        )
        .slice(0, MOST_FACTS);
      const mentioned = claims.flatMap(({ property, value }) => [property, "id" in value ? value.id : value.unit]);
      const named = await this.namesOf(
        mentioned.filter((id) => id !== undefined),
        "label",
        signal,
      );
      const subject = { label: nameOf(entity).label ?? id, id };
      return claims.flatMap(({ property, value }): Row[] => {
        const relation = named(property).label;
        const object =
          "id" in value
            ? { label: named(value.id).label ?? "", id: value.id }
            : { label: [value.text, value.unit && named(value.unit).label].filter(Boolean).join(" ") };
        return relation && object.label ? [{ entities: [subject, object], relations: [relation] }] : [];
      });
    });
  }
}
