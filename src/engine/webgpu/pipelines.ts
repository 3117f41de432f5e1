import type { Job } from "../fused/device.ts";
import { type KernelName, kernelNames } from "../fused/kernels.ts";
import { adam, squaredNorm } from "./shaders/adam.ts";
import { attentiveLstm, attentiveLstmGradient } from "./shaders/attentiveLstm.ts";
import { decoder, decoderGradient } from "./shaders/decoder.ts";
import { dense, denseInputGradient, denseWeightGradient } from "./shaders/dense.ts";
import { groupedDot, gather } from "./shaders/gather.ts";
import { lstm, lstmGradient } from "./shaders/lstm.ts";
import { BUFFERS, type Shader, wholeShader } from "./shaders/prelude.ts";
import { mixtureLoss, softmaxTopK } from "./shaders/softmax.ts";
import { applyTanh } from "./shaders/tanh.ts";

export const SHADERS: { [Kernel in KernelName]: Shader<Job<Kernel>> } = {
  dense,
  denseInputGradient,
  denseWeightGradient,
  gather,
  groupedDot,
  lstm,
  lstmGradient,
  decoder,
  decoderGradient,
  attentiveLstm,
  attentiveLstmGradient,
  applyTanh,
  mixtureLoss,
  softmaxTopK,
  squaredNorm,
  adam,
};

export interface Pipelines {
  /** All kernels share this layout, so a model needs one bind group. */
  layout: GPUBindGroupLayout;
  of: Record<KernelName, GPUComputePipeline>;
}

/** Compiles each kernel once for `gpu`. Shapes are job arguments, not shader constants. */
export async function compilePipelines(gpu: GPUDevice): Promise<Pipelines> {
  const buffers: GPUBufferBindingLayout[] = [
    { type: "read-only-storage", hasDynamicOffset: true },
    ...BUFFERS.map((name): GPUBufferBindingLayout => ({ type: name === "lists" ? "read-only-storage" : "storage" })),
  ];
  const layout = gpu.createBindGroupLayout({
    entries: buffers.map((buffer, binding) => ({ binding, visibility: GPUShaderStage.COMPUTE, buffer })),
  });
  const pipelineLayout = gpu.createPipelineLayout({ bindGroupLayouts: [layout] });
  const compiled = kernelNames.map(async (kernel) => {
    const module = gpu.createShaderModule({ label: kernel, code: wholeShader(kernel, SHADERS[kernel]) });
    return [kernel, await gpu.createComputePipelineAsync({ layout: pipelineLayout, compute: { module } })];
  });
  return { layout, of: Object.fromEntries(await Promise.all(compiled)) };
}
