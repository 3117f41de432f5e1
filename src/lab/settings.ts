export { BACKENDS, KERNELS, type ComputeInfo, type ComputeOptions } from "../engine/computeInfo.ts";
export { VARIANTS } from "../models/joint/layers.ts";
export { ABLATIONS } from "../models/ktg/layout.ts";
export {
  PRESETS,
  resolveSettings,
  REWARDS,
  SYSTEMS,
  type RewardName,
  type TrainingSettings,
} from "../train/settings.ts";
