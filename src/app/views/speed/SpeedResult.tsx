import { useState } from "react";
import type { Comparison } from "../../../lab/benchmark.ts";
import { BarList } from "../../charts/BarList.tsx";
import { Card } from "../../components/Card.tsx";
import { Notice } from "../../components/Notice.tsx";
import { Stats } from "../../components/Stats.tsx";
import { describeDevice, formatCount } from "../../format.ts";

function CopyButton({ text }: { text: string }) {
  const [outcome, setOutcome] = useState<{ text: string; label: string }>();
  async function copy() {
    try {
      await navigator.clipboard.writeText(text);
      setOutcome({ text, label: "Copied" });
    } catch {
      setOutcome({ text, label: "Could not copy: select the report below" });
    }
  }
  return (
    <button type="button" className="button" onClick={copy}>
      {outcome?.text === text ? outcome.label : "Copy the report"}
    </button>
  );
}

export function SpeedResult({ report }: { report: Comparison }) {
  const { device, fused, reference, speedUp, largestLossGap, agree } = report;
  const text = `${report.text}\nBrowser: ${navigator.userAgent}`;
  const fastest = Math.max(fused.rowsPerSecond, reference.rowsPerSecond);
  const bars = Object.entries({ "Fused kernels": fused, "Stock ops": reference }).map(([label, { rowsPerSecond }]) => ({
    label,
    share: rowsPerSecond / fastest,
    value: `${formatCount(rowsPerSecond)} rows a second`,
  }));
  return (
    <Card title="Result" caption={describeDevice(device)} actions={<CopyButton text={text} />} className="speed-result">
      <Stats
        values={{
          "Speed-up": `${speedUp.toFixed(1)}×`,
          Results: agree ? "Agree" : "Differ",
          "Largest gap in loss": `${(largestLossGap * 100).toFixed(3)}%`,
        }}
      />
      <BarList bars={bars} />
      {!agree && (
        <Notice tone="error">
          The two computed different losses. Train on another backend, and file a bug with this report.
        </Notice>
      )}
      {device.software && (
        <Notice tone="warning">
          This WebGPU device is emulated on the CPU, so its timings say nothing about a GPU.
        </Notice>
      )}
      <pre>{text}</pre>
    </Card>
  );
}
