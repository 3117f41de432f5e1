import type { Split } from "../../../data/dataset.ts";

export const SPLIT_TITLES: Record<Split, string> = { train: "Training", valid: "Validation", test: "Test" };
