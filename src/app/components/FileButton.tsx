import { useRef, type ReactNode } from "react";

interface FileButtonProps {
  pick: "file" | "files" | "folder";
  accept?: string;
  className?: string;
  onPick(files: File[]): void;
  children: ReactNode;
}

export function FileButton({ pick, accept, className = "button", onPick, children }: FileButtonProps) {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <button type="button" className={className} onClick={() => input.current?.click()}>
        {children}
      </button>
      <input
        ref={input}
        type="file"
        hidden
        accept={accept}
        multiple={pick === "files"}
        {...(pick === "folder" && { webkitdirectory: "" })}
        onChange={({ target }) => {
          const files = [...(target.files ?? [])];
          // Otherwise the same file, mended and picked again, would send no event.
          target.value = "";
          if (files.length > 0) onPick(files);
        }}
      />
    </>
  );
}
