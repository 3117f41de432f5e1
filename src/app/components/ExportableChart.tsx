import { useRef, type ReactNode, type RefObject } from "react";
import { ExportButton } from "./ExportButton.tsx";

/** Saves every `svg.chart` and `.legend` inside an element as one SVG file. */
export function SvgButton({ name, within }: { name: string; within: RefObject<HTMLElement | null> }) {
  async function makeFile() {
    const { standaloneSvg } = await import("../charts/standaloneSvg.ts");
    return new Blob([standaloneSvg(within.current!, name)], { type: "image/svg+xml" });
  }
  return <ExportButton name={name} format="svg" makeFile={makeFile} />;
}

/** A chart and its legend, with a button below that saves them. A chart that fills a card takes `<Card exportable>`. */
export function ExportableChart({ name, children }: { name: string; children: ReactNode }) {
  const frame = useRef<HTMLDivElement>(null);
  return (
    <div className="exportable" ref={frame}>
      {children}
      <div className="cluster end">
        <SvgButton name={name} within={frame} />
      </div>
    </div>
  );
}
