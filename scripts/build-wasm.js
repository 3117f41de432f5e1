// Compiles the AssemblyScript kernels, with and without shared memory, into src/engine/wasm/generated.
import { mkdir, writeFile } from "node:fs/promises";
import { fileURLToPath } from "node:url";
import asc from "assemblyscript/asc";

const source = (path) => import(`../src/engine/${path}`);
const { fieldsOf, kernelNames } = await source("fused/kernels.ts");
const { FLOAT_CONSTANTS, INTEGER_CONSTANTS } = await source("fused/constants.ts");
const { MEMORY_PAGES, MODULE_DATA_START } = await source("wasm/memoryLayout.ts");

const wasmDirectory = fileURLToPath(new URL("../src/engine/wasm/", import.meta.url));
const TYPES = { address: "usize", int: "i32", float: "f32" };

function jobClass(kernel) {
  const fields = fieldsOf(kernel).map(({ name, type }) => `  ${name}: ${TYPES[type]};\n`);
  return `@unmanaged\nexport class ${kernel[0].toUpperCase()}${kernel.slice(1)}Job {\n${fields.join("")}}`;
}

const constants = (values, type) => Object.entries(values).map(([name, x]) => `export const ${name}: ${type} = ${x};`);

/** Inlines the small SIMD functions, because a call inside a loop spills every vector register. */
class InlineSmallFunctions {
  afterCompile(module) {
    for (let depth = 0; depth < 2; depth++) {
      module.optimize();
      this.binaryen.setAlwaysInlineMaxSize(160);
      module.runPasses(["inlining-optimizing"]);
    }
  }
}

async function compile(flags) {
  let binary;
  const { error, stderr } = await asc.main(
    [
      ...["assembly/index.ts", "--baseDir", wasmDirectory, "--outFile", "kernels.wasm", "-O3", "--noAssert"],
      ...[
        "--runtime",
        "stub",
        "--use",
        "abort=",
        "--disableWarning",
        "112",
        "--enable",
        "simd",
        "--importMemory",
        "--noExportMemory",
      ],
      ...["--memoryBase", MODULE_DATA_START, "--initialMemory", MEMORY_PAGES.initial],
      ...["--maximumMemory", MEMORY_PAGES.maximum, ...flags],
    ].map(String),
    {
      writeFile: (name, contents) => void (name.endsWith(".wasm") && (binary = contents)),
      transforms: [InlineSmallFunctions],
    },
  );
  if (error) throw new Error(stderr.toString(), { cause: error });
  return Buffer.from(binary).toString("base64");
}

await mkdir(`${wasmDirectory}generated`, { recursive: true });
const jobs = [
  ...constants(INTEGER_CONSTANTS, "i32"),
  ...constants(FLOAT_CONSTANTS, "f32"),
  ...kernelNames.map(jobClass),
];
await writeFile(`${wasmDirectory}generated/jobs.ts`, `${jobs.join("\n")}\n`);
const plain = await compile(process.argv.slice(2));
const threaded = await compile(["--enable", "threads", "--sharedMemory", ...process.argv.slice(2)]);
await writeFile(
  `${wasmDirectory}generated/modules.ts`,
  `export const plainModule: string = "${plain}";\nexport const threadedModule: string = "${threaded}";\n`,
);
