// The compiler's and the linker's command lines. The build uses them too, for the parts that it
// compiles ahead. They skip Clang's driver, as starting it takes as long as compiling a C program.

const INCLUDE = "/usr/include";
const LIBRARIES = "/usr/lib/wasm32-wasip1";

const words = (line: string): string[] => line.trim().split(/\s+/);

/** Our headers come first, as some stand in front of the library's. */
const CLANG = words(`
  clang -cc1 -triple wasm32-unknown-wasip1 -disable-free -fvisibility=hidden -internal-isystem /judge`);

/** After undefined behaviour, the program goes on as the plain reading says. */
const LENIENT = words(`
  -fwrapv-pointer -relaxed-aliasing -fno-finite-loops -no-enable-noundef-analysis -ftrivial-auto-var-init=zero
  -Wno-everything`);

/** How much of that is observed. Each check adds to the time of the build. */
const SANITISERS = {
  all: words(`
    -fsanitize=array-bounds,integer-divide-by-zero,shift-exponent,return
    -fsanitize-recover=array-bounds,integer-divide-by-zero,shift-exponent`),
  bounds: words(
    "-fsanitize=array-bounds -fsanitize-recover=array-bounds -fno-strict-return -gno-column-info",
  ),
  none: words("-fno-strict-return -gno-column-info"),
};

export type Checks = keyof typeof SANITISERS;

/** Clang goes on past these, and messages.ts says what they mean for a judge. */
const WARNINGS = words(`
  -Wreturn-mismatch -Wno-error=return-mismatch -Wc++11-narrowing -Wno-error=c++11-narrowing
  -Wc++98-compat -Wunsequenced -Wsizeof-pointer-memaccess -Wsizeof-array-argument`);

const OLD_C = words("-x c -std=gnu17 -fgnu89-inline");

const OLD_CPP = words(`
  -std=gnu++17 -fno-threadsafe-statics -D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_FAST
  -D_LIBCPP_ENABLE_CXX17_REMOVED_RANDOM_SHUFFLE -D_LIBCPP_ENABLE_CXX17_REMOVED_BINDERS
  -D_LIBCPP_ENABLE_CXX17_REMOVED_UNARY_BINARY_FUNCTION -D_GNU_SOURCE -internal-isystem ${INCLUDE}/c++/v1`);

const COMMON = words(`
  -O0 -disable-O0-optnone -debug-info-kind=line-tables-only -fgnuc-version=4.2.1 -ferror-limit 200
  -fno-caret-diagnostics -fno-spell-checking -DONLINE_JUDGE -D_WASI_EMULATED_PROCESS_CLOCKS -D_WASI_EMULATED_SIGNAL
  -D_WASI_EMULATED_MMAN -internal-isystem ${INCLUDE} -internal-isystem ${INCLUDE}/wasm32-wasip1`);

export const PRECOMPILED = "library.pch";

export const precompileCommand = (): string[] => [
  ...CLANG,
  ...LENIENT,
  ...SANITISERS.all,
  ...OLD_CPP,
  ...COMMON,
  ...words(`-x c++-header -emit-pch -fpch-instantiate-templates -fno-pch-timestamp`),
  ...words(`-o ${PRECOMPILED} /judge/library.h`),
];

export const supportCommand = (): string[] => [
  ...CLANG,
  ...words(
    `-O2 -w -D_GNU_SOURCE -D_WASI_EMULATED_PROCESS_CLOCKS -fgnuc-version=4.2.1 -emit-obj -o judge.o judge.c`,
  ),
  ...words(`-internal-isystem ${INCLUDE} -internal-isystem ${INCLUDE}/wasm32-wasip1`),
];

export interface Dialect {
  isC: boolean;
  checks: Checks;
  isPrecompiled: boolean;
  /** C++23, for a program that C++17 is too old for. */
  isNewest: boolean;
  /** Included before the program. */
  headers: string[];
}

export const fileOf = (isC: boolean): string => (isC ? "main.c" : "main.cpp");

export const preprocessCommand = (isC: boolean): string[] => [
  ...CLANG,
  ...words(`-w -fgnuc-version=4.2.1 -DONLINE_JUDGE -E -o - ${fileOf(isC)}`),
];

/**
 * This and the next two write to standard output. The toolchain copies a whole file at each write to
 * it, and Clang writes a word at a time.
 */
export function frontCommand({ isC, checks, isPrecompiled, isNewest, headers }: Dialect): string[] {
  return [
    ...CLANG,
    ...LENIENT,
    ...SANITISERS[checks],
    ...(isC ? OLD_C : ["-x", "c++", ...OLD_CPP]),
    ...(isNewest ? ["-std=gnu++23"] : []),
    ...COMMON,
    ...WARNINGS,
    ...(isPrecompiled ? ["-include-pch", PRECOMPILED, "-fno-validate-pch"] : []),
    ...["judge.h", ...headers].flatMap((header) => ["-include", header]),
    ...words(`-emit-llvm -o - ${fileOf(isC)}`),
  ];
}

export const backCommand = (level: 0 | 1 | 2): string[] => [
  ...CLANG,
  ...words(`-O${level} -w -discard-value-names -emit-obj -x ir -o - main.ll`),
];

/** In bytes. The stack comes first, so that overflowing it traps. Large arrays lie before `data`. */
export interface MemoryLayout {
  stack: number;
  data: number;
  most: number;
}

export const linkCommand = (isC: boolean, { stack, data, most }: MemoryLayout): string[] =>
  words(`
    wasm-ld -m wasm32 -L${LIBRARIES} ${LIBRARIES}/crt1-command.o main.o ${LIBRARIES}/judge.o
    ${isC ? "" : "-lc++ -lc++abi"} -lc-printscan-long-double -lc /usr/lib/wasm32-unknown-wasip1/libclang_rt.builtins.a
    --stack-first -z stack-size=${stack} --global-base=${data} --max-memory=${most}
    --wrap=fopen --wrap=freopen --wrap=qsort --wrap=sbrk
    --wrap=malloc --wrap=calloc --wrap=realloc --wrap=free --export=__stack_pointer --export=gridwalk_state
    --export=gridwalk_set_statics --export=gridwalk_spoil_spare --strip-all -O0 -o -`);
