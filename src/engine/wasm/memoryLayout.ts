/** The address of the module's data segment. The thread control block is below it. */
export const MODULE_DATA_START = 1024;
/** The first address that the host may allocate. */
export const HEAP_START = 65536;
/** Memory limits, in 64 KiB pages. With at most 2 GiB, every address is a positive 32-bit integer. */
export const MEMORY_PAGES = { initial: 4, maximum: 32768 };
