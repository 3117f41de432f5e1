import { Select } from "../components/fields.tsx";
import { describeDevice } from "../format.ts";
import { chooseBackend, useDevice, type Backend } from "../store/device.ts";
import { useTraining } from "../store/training.ts";

const BACKEND_OPTIONS: [Backend, string][] = [
  ["auto", "Automatic: the GPU if there is one"],
  ["webgpu", "GPU (WebGPU)"],
  ["wasm", "CPU (WASM)"],
];

export function DeviceMenu() {
  const { backend, info, error } = useDevice();
  const locked = useTraining((state) => state.hosted);
  const title = info ? describeDevice(info) : error ? "No device" : "Finding a device…";
  const reason = error ?? info?.whyNotGpu ?? (info && backend === "wasm" ? "You chose the CPU." : undefined);
  const state = error ? "failed" : info?.backend === "webgpu" && !info.software ? "gpu" : "cpu";
  return (
    <div className="device">
      <button type="button" className="device-button" popoverTarget="device-menu" data-state={state}>
        <span className="visually-hidden">Device: </span>
        <strong>{title}</strong> {reason && <small>{reason}</small>}
      </button>
      <div id="device-menu" className="card" popover="auto">
        <h2>{title}</h2>
        {reason && <p className="hint">{reason}</p>}
        {info?.backend === "wasm" && !crossOriginIsolated && (
          <p className="hint">
            This server does not isolate the page, so WASM has one thread. “ktg serve” gives it every core.
          </p>
        )}
        <Select
          label="Backend"
          value={backend}
          options={BACKEND_OPTIONS}
          onChange={chooseBackend}
          disabled={locked}
          hint={
            locked
              ? "Finish or reset the run to change it. A run that was reset can resume on any backend."
              : "For training and scoring. Ask has a CPU thread of its own."
          }
        />
      </div>
    </div>
  );
}
