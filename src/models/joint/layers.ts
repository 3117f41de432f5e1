import { attentiveLstmSpecs, linearSpecs, lstmSpecs, type ParameterSpec } from "../../engine/parameters.ts";
import { TRANSE_WIDTH } from "../transe/fit.ts";

export const VARIANTS = ["lstm", "bilstm", "attention"] as const;

export interface JointArchitecture {
  /** h */
  width: number;
  variant: (typeof VARIANTS)[number];
}

/** E_w, then the start vector. */
export const TABLE = "embeddings";

/** w, which is 200 in the paper. */
export const wordWidth = ({ width }: JointArchitecture): number => Math.min(width, 200);

export function jointSpecs(architecture: JointArchitecture, outputs: number): ParameterSpec[] {
  const { width: h, variant } = architecture;
  const w = wordWidth(architecture);
  return [
    { name: TABLE, rows: outputs + 1, columns: w, kind: "table" },
    ...linearSpecs("input", TRANSE_WIDTH, w),
    ...(variant === "lstm" ? lstmSpecs("encoder", w, h, 1) : lstmSpecs("encoder", w, h / 2, 2)),
    ...linearSpecs("start", h, h),
    ...linearSpecs("keys", h, h, { bias: false }),
    ...attentiveLstmSpecs("decoder", w, h),
    ...linearSpecs("readout", 2 * h + w, w),
    ...linearSpecs("words", w, outputs),
  ];
}
