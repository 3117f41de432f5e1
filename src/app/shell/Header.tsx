import { Icon } from "../components/Icon.tsx";
import { formatPercent } from "../format.ts";
import { useView, VIEW_TITLES } from "../store/navigation.ts";
import { toggleTheme, useTheme } from "../store/theme.ts";
import { useTraining } from "../store/training.ts";
import { CopyLinkButton } from "./CopyLinkButton.tsx";
import { DeviceMenu } from "./DeviceMenu.tsx";

function TrainingBadge() {
  const text = useTraining(({ status, run }) =>
    status === "running" && run ? formatPercent(run.progress.step / run.totalSteps) : "",
  );
  return text && <span className="badge">{text}</span>;
}

export function Header() {
  const current = useView();
  const otherTheme = useTheme() === "dark" ? "light" : "dark";
  return (
    <header className="header">
      <div className="page">
        <a className="brand" href="#ask">
          <img src="favicon.svg" alt="" width={28} height={28} />
          <span>KTG Playground</span>
        </a>
        <nav aria-label="Views">
          {Object.entries(VIEW_TITLES).map(([view, title]) => (
            <a key={view} href={`#${view}`} aria-current={view === current ? "page" : undefined}>
              {title}
              {view === "train" && current !== "train" && <TrainingBadge />}
            </a>
          ))}
        </nav>
        <DeviceMenu />
        <CopyLinkButton />
        <button
          type="button"
          className="button quiet"
          aria-label={`Switch to the ${otherTheme} theme`}
          onClick={toggleTheme}
        >
          <Icon name={otherTheme} />
        </button>
      </div>
    </header>
  );
}
