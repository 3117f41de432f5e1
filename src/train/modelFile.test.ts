import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { relativeGap, useEngines } from "../engine/testing/engines.ts";
import { InputError } from "../errors.ts";
import { TOY_CLASSES, trainToy } from "../lab/testing/rows.ts";
import { readModel, writeModel } from "./modelFile.ts";
import { readMetadata, readTensors, safetensorsPieces } from "./safetensors.ts";

const engines = useEngines("wasm");

describe.each(["ktg", "joint"])("a %s model file", (system) => {
  let training;
  const trained = async () =>
    (await (training ??= trainToy(engines.wasm, { system, epochs: 1, width: 8 }, { wordClasses: TOY_CLASSES }))).model;
  const changed = (bytes, metadata) =>
    Buffer.concat(
      safetensorsPieces({ metadata: { ...readMetadata(bytes), ...metadata }, tensors: readTensors(bytes) }),
    );

  test("reads back exactly, wherever its bytes lie in memory", async () => {
    const model = await trained();
    const bytes = writeModel(model);
    expect(readModel(bytes)).toEqual(model);
    expect(readModel(Buffer.concat([Buffer.alloc(1), bytes]).subarray(1))).toEqual(model);
  });

  test("keeps nearly the same weights when compact", async () => {
    const model = await trained();
    const bytes = writeModel(model, { compact: true });
    expect(readTensors(bytes).embeddings.dtype).toBe("I8");
    const { weights } = readModel(bytes);
    for (const name of Object.keys(weights))
      expect(relativeGap(weights[name], model.weights[name])).toBeLessThan(0.005);
  });

  test("gets a clear message when it is cut anywhere", async () => {
    const bytes = writeModel(await trained());
    const isRefused = (length) =>
      expect(() => readModel(bytes.subarray(0, length))).toThrow(/cannot be opened as a model/);
    await fc.assert(
      fc.property(fc.nat(bytes.length - 1), (length) => void isRefused(length)),
      { seed: 1 },
    );
  });

  test("opens or gets a clear message when any byte of its header is changed", async () => {
    const bytes = writeModel(await trained());
    const headerEnd = 8 + new DataView(bytes.buffer).getUint32(0, true);
    const outcomeOf = (at, value) => {
      try {
        return readModel(bytes.with(at, value)).system;
      } catch (error) {
        return error instanceof InputError ? "refused" : error;
      }
    };
    await fc.assert(
      fc.property(fc.nat(headerEnd), fc.nat(255), (at, value) => [system, "refused"].includes(outcomeOf(at, value))),
      { seed: 1, numRuns: 300 },
    );
  });

  test("is told from a newer one, another program's, and other files", async () => {
    const bytes = writeModel(await trained());
    expect(() => readModel(changed(bytes, { version: "2" }))).toThrow(/newer ktg-playground/);
    expect(() => readModel(changed(bytes, { format: "pt" }))).toThrow(/another program's weights/);
    expect(() => readModel(new TextEncoder().encode("subject,relation,object"))).toThrow(/not a safetensors file/);
    expect(() => readModel(bytes.slice().fill(255, -4))).toThrow(/not numbers/);
  });
});
