/**
 * The kernels that a device implements, with their arguments. The WGSL structs and the AssemblyScript classes are
 * generated from this table. Argument kinds:
 *
 * - `in`, `out`: a read-only or a read-write matrix. Generates the fields `name` and `nameStride`.
 * - `weights`, `transposed`: a parameter operand of a matrix product. WASM receives a quantised copy.
 * - `list`: an array of 32-bit values from the host.
 */
const memory = {
  entityValues: "in",
  entityKeys: "in",
  entityGates: "in",
  relationValues: "in",
  relationKeys: "in",
  relationGates: "in",
} as const;
const dropout = { dropoutKey: "int", dropoutThreshold: "int", dropoutScale: "float" } as const;
const sequences = { starts: "list", sequenceCount: "int", hiddenSize: "int" } as const;
const additiveMemory = { scorer: "in", memoryValues: "in", memoryKeys: "in", spans: "list" } as const;
const product = { rowCount: "int", inputSize: "int", outputSize: "int" } as const;
const spans = { spans: "list", spanCount: "int", gradients: "out", partialSums: "out" } as const;

export const KERNELS = {
  /** y [rowCount, outputSize] = x [rowCount, inputSize] weight + bias */
  dense: { x: "in", weight: "weights", bias: "in", y: "out", ...product },
  /** dx += dy weight^T */
  denseInputGradient: { dy: "in", weight: "transposed", dx: "out", ...product },
  /** dWeight += x^T dy; dBias += the column sums of dy */
  denseWeightGradient: { x: "in", dy: "in", dWeight: "out", dBias: "out", ...product },
  /**
   * Adds weighted rows of `source` to rows of `destination`. `listHeads` holds (destination row, first entry) pairs,
   * and `entries` holds (source row, weight, next entry or -1). If `weightMatrix` is given, an entry's weight is an
   * offset into it. Dropout indexes the elements of `destination`, or of `source` if `isDropoutOnSource`, starting at
   * `dropoutOffset`.
   */
  gather: {
    source: "in",
    destination: "out",
    weightMatrix: "in",
    listHeads: "list",
    entries: "list",
    listCount: "int",
    columnCount: "int",
    isSourceTable: "int",
    isDestinationTable: "int",
    isDropoutOnSource: "int",
    dropoutOffset: "int",
    ...dropout,
  },
  /** `groups` holds (query row, first key row, key count). */
  groupedDot: { queries: "in", keys: "in", y: "out", groups: "list", groupCount: "int", columnCount: "int" },
  /** One direction. `gates` holds the input projection and is activated in place. `previousHidden` receives h[t-1]. */
  lstm: {
    gates: "out",
    recurrent: "weights",
    previousHidden: "out",
    cells: "out",
    y: "out",
    isReversed: "int",
    dropoutOffset: "int",
    dropoutStride: "int",
    ...sequences,
    ...dropout,
  },
  /** Overwrites `gates` with its gradient. `carry` [sequenceCount, 2 hiddenSize] must be zero-initialised. */
  lstmGradient: {
    gates: "out",
    recurrent: "transposed",
    cells: "in",
    dy: "in",
    carry: "out",
    isReversed: "int",
    dropoutOffset: "int",
    dropoutStride: "int",
    ...sequences,
    ...dropout,
  },
  /**
   * Saves for the backward pass [u; s] of step t - 1 in `recurrentInput`, [s; c] in `mixInput`, and [c^e - c^r; a^e;
   * a^r] in `attentionCache`.
   */
  decoder: {
    gates: "out",
    recurrent: "weights",
    mix: "weights",
    mixBias: "in",
    state: "in",
    isInitialState: "int",
    recurrentInput: "out",
    mixInput: "out",
    attentionCache: "out",
    y: "out",
    paths: "list",
    ...memory,
    ...sequences,
    ...dropout,
  },
  /**
   * Overwrites `gates` with its gradient. `dMix` receives the pre-activation gradient of u. `carry` is [sequenceCount,
   * 6 hiddenSize].
   */
  decoderGradient: {
    gates: "out",
    recurrent: "transposed",
    mix: "transposed",
    recurrentInput: "in",
    attentionCache: "in",
    y: "in",
    dy: "in",
    dMix: "out",
    dState: "out",
    carry: "out",
    dEntityValues: "out",
    dEntityKeys: "out",
    dEntityGates: "out",
    dRelationValues: "out",
    dRelationKeys: "out",
    dRelationGates: "out",
    paths: "list",
    ...memory,
    ...sequences,
    ...dropout,
  },
  /**
   * Saves [s of step t - 1; c] in `recurrentInput`, and [query; attention weights] in `attentionCache`, which must be
   * zero-initialised.
   */
  attentiveLstm: {
    gates: "out",
    recurrent: "weights",
    query: "weights",
    state: "in",
    isInitialState: "int",
    recurrentInput: "out",
    attentionCache: "out",
    y: "out",
    ...additiveMemory,
    ...sequences,
  },
  /** `dScorer` is [sequenceCount, hiddenSize]. `carry` is [sequenceCount, 4 hiddenSize]. */
  attentiveLstmGradient: {
    gates: "out",
    recurrent: "transposed",
    query: "transposed",
    recurrentInput: "in",
    attentionCache: "in",
    y: "in",
    dy: "in",
    dQuery: "out",
    dScorer: "out",
    dState: "out",
    dValues: "out",
    dKeys: "out",
    carry: "out",
    ...additiveMemory,
    ...sequences,
  },
  /** y = dropout(tanh(x)). If `dy` is given, adds the gradient of `x` to `y` instead. */
  applyTanh: { x: "in", dy: "in", y: "out", rowCount: "int", columnCount: "int", ...dropout },
  /** Evaluates a MixturePlan. `tensors` holds (scores, gradient, stride). Also writes gradients if `isTraining`. */
  mixtureLoss: {
    tensors: "list",
    tokens: "list",
    softmaxes: "list",
    events: "list",
    eventWeights: "list",
    terms: "list",
    tokenCount: "int",
    isTraining: "int",
    y: "out",
  },
  softmaxTopK: {
    scores: "in",
    y: "out",
    queriedIndices: "list",
    uniformSamples: "list",
    rowCount: "int",
    columnCount: "int",
    mask: "int",
    topK: "int",
    queryCount: "int",
    isSampling: "int",
  },
  /** `spans` holds (offset, length) pairs. `partialSums` [NORM_PARTITION_COUNT] receives partial sums of squares. */
  squaredNorm: spans,
  /** Also resets `gradients` to zero. */
  adam: { ...spans, values: "out", firstMoments: "out", secondMoments: "out", stepSize: "float" },
} as const;

export const NORM_PARTITION_COUNT = 64;

export type KernelName = keyof typeof KERNELS;
export type ArgumentKind = "in" | "out" | "weights" | "transposed" | "list" | "int" | "float";

export const kernelNames = Object.keys(KERNELS) as KernelName[];

export const argumentsOf = Object.fromEntries(
  kernelNames.map((kernel) => [kernel, Object.entries(KERNELS[kernel])]),
) as Record<KernelName, [name: string, kind: ArgumentKind][]>;

/** Returns the 32-bit fields of the job struct of `kernel`, in order. */
export function fieldsOf(kernel: KernelName): { name: string; type: "address" | "int" | "float" }[] {
  return argumentsOf[kernel].flatMap(([name, kind]): ReturnType<typeof fieldsOf> => {
    if (kind === "int" || kind === "float") return [{ name, type: kind }];
    const address = { name, type: "address" } as const;
    return kind === "list" ? [address] : [address, { name: `${name}Stride`, type: "int" }];
  });
}
