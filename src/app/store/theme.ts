import { create } from "zustand";
import { persist } from "zustand/middleware";

type Theme = "light" | "dark";
type Themes = { system: Theme; chosen?: Theme };

const systemIsDark = matchMedia("(prefers-color-scheme: dark)");
const systemTheme = (): Theme => (systemIsDark.matches ? "dark" : "light");

/** The page follows the system until the user chooses. */
const useThemes = create<Themes>()(
  persist((): Themes => ({ system: systemTheme() }), { name: "ktg-theme", partialize: ({ chosen }) => ({ chosen }) }),
);

function applyChoice() {
  document.documentElement.dataset.theme = useThemes.getState().chosen ?? "system";
}

applyChoice();
useThemes.subscribe(applyChoice);
systemIsDark.addEventListener("change", () => useThemes.setState({ system: systemTheme() }));

export const useTheme = () => useThemes(({ system, chosen }) => chosen ?? system);

export function toggleTheme() {
  useThemes.setState(({ system, chosen }) => ({ chosen: (chosen ?? system) === "dark" ? "light" : "dark" }));
}
