import katex from "katex";
import "katex/dist/katex.min.css";

export default function Equation({ tex }: { tex: string }) {
  const typeset = (element: HTMLDivElement | null) => {
    if (element) katex.render(tex, element, { displayMode: true });
  };
  return <div className="equation" role="group" aria-label="Equation" tabIndex={0} ref={typeset} />;
}
