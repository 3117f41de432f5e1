interface ChipsProps<Value extends string> {
  label: string;
  titles: Partial<Record<Value, string>>;
  value?: Value;
  onChange(value: Value): void;
}

/** One choice among a few, all in view. */
export function Chips<Value extends string>({ label, titles, value, onChange }: ChipsProps<Value>) {
  return (
    <div className="cluster" role="group" aria-label={label}>
      {(Object.keys(titles) as Value[]).map((option) => (
        <button
          key={option}
          type="button"
          className="chip"
          aria-pressed={option === value}
          onClick={() => onChange(option)}
        >
          {titles[option]}
        </button>
      ))}
    </div>
  );
}
