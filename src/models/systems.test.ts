import { describe, expect, test } from "vitest";
import { relativeGap, useEngines, withNetwork } from "../engine/testing/engines.ts";
import { TOY_CLASSES, toyRows, trainToy } from "../lab/testing/rows.ts";
import { randomStream } from "../random.ts";
import { examplesOf } from "../train/examples.ts";
import { Constraints } from "./constraints.ts";
import { generate } from "./generate.ts";
import { goldRows } from "./gold.ts";
import { jointSystem } from "./joint/network.ts";
import { ktgSystem } from "./ktg/ktg.ts";
import { search } from "./search.ts";
import { DESCRIPTION, END, SUBJECT, UNKNOWN } from "./tokens.ts";

const engines = useEngines("reference", "wasm", "webgpu");

const KINDS = {
  ktg: [{}],
  "ktg without knowledge": [{ without: ["knowledge"] }],
  "ktg without types": [{ without: ["types"] }],
  "ktg copying any entity": [{ copyAnyEntity: true }],
  "ktg with shapes and descriptions": [{ describe: true }, { wordClasses: TOY_CLASSES }],
  "joint lstm": [{ system: "joint", variant: "lstm" }],
  "joint bilstm": [{ system: "joint", variant: "bilstm" }],
  "joint attention": [{ system: "joint" }],
};

const UNSEEN = {
  entities: [{ label: "Zeta", description: "Irish poet" }, { label: "?" }, { label: "1999" }],
  relations: ["inhibits quorum which", "why"],
};

describe.each(Object.entries(KINDS))("%s", (_name, [settings, input]) => {
  let trained;
  async function withModel(engine, use) {
    const { model } = await (trained ??= trainToy(engines.wasm, { steps: 12, ...settings }, input));
    const system = model.system === "ktg" ? ktgSystem(model) : jointSystem(model);
    return withNetwork(engine, system.specs, model.weights, (network) => use(system, network, model));
  }
  function passOf(system, noise) {
    const batch = examplesOf(system, goldRows(toyRows(6, 3)));
    return system.force(batch, { wordWeights: batch.map(() => 1), typeWeight: 0.5, noise });
  }

  test("has the reference's gradient on both backends, with dropout", async () => {
    const gradientsOn = (engine) =>
      withModel(engine, (system, network) => network.gradients(passOf(system, { dropout: 0.2, key: 5 })));
    const wanted = await gradientsOn(engines.reference);
    // WASM multiplies in 16 bits, which shows in a gradient whose terms nearly cancel.
    for (const [backend, tolerance] of Object.entries({ wasm: 6e-3, webgpu: 3e-3 })) {
      const got = await gradientsOn(engines[backend]);
      for (const name of Object.keys(wanted))
        expect(relativeGap(got[name], wanted[name], 0.01), name).toBeLessThan(tolerance);
    }
  });

  test("has a gradient that agrees with finite differences", () =>
    withModel(engines.reference, async (system, network, { weights }) => {
      const pass = passOf(system);
      const gradients = await network.gradients(pass);
      const norm = Math.sqrt(Object.values(gradients).reduce((sum, g) => g.reduce((a, x) => a + x * x, sum), 0));
      async function lossAt(distance) {
        const moved = Object.entries(weights).map(([name, w]) => [
          name,
          w.map((x, i) => x + (distance * gradients[name][i]) / norm),
        ]);
        const events = await withNetwork(engines.reference, system.specs, Object.fromEntries(moved), (other) =>
          other.score(pass),
        );
        return -events.reduce((sum, value, i) => sum + (i % 2 ? 0.5 : 1) * value, 0);
      }
      expect(((await lossAt(0.01)) - (await lossAt(-0.01))) / 0.02 / norm).toBeCloseTo(1, 2);
    }));

  test("gives probabilities that sum to 1 at every step, on an unseen relation too", () =>
    withModel(engines.wasm, async (system, network) => {
      const sources = system.read([...toyRows(5), UNSEEN, UNSEEN]);
      sources.at(-1).described = system.describes;
      await system.decode(network, sources, async (expand) => {
        let prefixes = sources.map((_, source) => ({ source, tokens: [] }));
        for (const token of ["what", SUBJECT, "quorum", "of"]) {
          const expansions = await expand(prefixes, system.vocabulary.outputs);
          for (const { candidates } of expansions) {
            expect(Math.abs(candidates.reduce((sum, { probability }) => sum + probability, 0) - 1)).toBeLessThan(1e-5);
          }
          prefixes = prefixes.map(({ source, tokens }, i) => ({
            source,
            tokens: [...tokens, token],
            state: expansions[i].state,
          }));
        }
      });
    }));

  test.each(["reference", "wasm", "webgpu"])("searches with the probabilities that it trains on, on %s", (backend) =>
    withModel(engines[backend], async (system, network) => {
      const sources = system.read([...toyRows(2), UNSEEN]);
      sources.at(-1).described = system.describes;
      const beams = sources.flatMap(({ row, described }, source) => [
        { kind: "best", source, size: 2, constraints: new Constraints(row, described) },
        ...(settings.system ? [] : [{ kind: "free", source, size: 1, random: randomStream(source) }]),
      ]);
      const found = (await system.decode(network, sources, (expand) => search(expand, beams))).flat();
      const targets = found.map(({ source, tokens }) => ({ source: sources[source], tokens }));
      const events = await network.score(system.force(targets, { wordWeights: found.map(() => 1), typeWeight: 0 }));
      let token = 0;
      for (const { tokens, logProbability } of found) {
        expect(tokens.reduce((sum) => sum + events[2 * token++], 0)).toBeCloseTo(logProbability, 2);
      }
    }),
  );

  test("writes the same for a row whatever its batch, and obeys the bans", () =>
    withModel(engines.wasm, async (system, network) => {
      const rows = [...toyRows(7, 4), UNSEEN];
      for (const decode of ["greedy", "beam", "consensus"]) {
        const together = await generate(system, network, rows, { decode, trace: true });
        for (const i of [0, 4, 7]) {
          expect(await generate(system, network, [rows[i]], { decode, trace: true })).toEqual([together[i]]);
        }
        for (const { question } of together)
          expect(question).not.toMatch(new RegExp([UNKNOWN, END, DESCRIPTION].join("|")));
      }
    }));

  test.each([
    { decode: "greedy" },
    { decode: "beam", count: 5 },
    { decode: "consensus", count: 5 },
    { decode: "greedy", forced: ["what", "ring"] },
    { decode: "consensus", count: 5, forced: ["what", "ring"], describe: true },
  ])("names the subject and does not loop with untrained weights, given %j", (options) =>
    withModel(engines.wasm, async (system, network) => {
      const entities = [{ label: "Duran Duran", description: "band" }, { label: "Phobos" }];
      const rows = ["ring", "moon", "wheel"].map((relation) => ({ entities, relations: [relation] }));
      const results = await generate(system, network, rows, {
        ...options,
        describe: options.describe && system.describes,
      });
      for (const text of results.flatMap(({ question, alternatives }) => [question, ...alternatives])) {
        expect(text.split("Duran Duran")).toHaveLength(2);
        expect(` ${text.replace("Duran Duran", "S").toLowerCase().replace("?", "")} `).not.toMatch(/( .+)\1 /);
      }
    }),
  );
});
