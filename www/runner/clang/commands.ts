// The compiler's and the linker's command lines. The build uses them too, for the parts that it
// compiles ahead. They skip Clang's driver, as starting it takes as long as compiling a C program.

const INCLUDE = "/usr/include";
const LIBRARIES = "/usr/lib/wasm32-wasip1";
const STACK_BYTES = 8 << 20;

const words = (line: string): string[] => line.trim().split(/\s+/);

const CLANG = words("clang -cc1 -triple wasm32-unknown-wasip1 -disable-free -fvisibility=hidden");

/** Undefined behaviour does what the plain reading says, as it mostly does on an old judge. */
const LENIENT = words(`
  -fwrapv -relaxed-aliasing -fno-strict-return -fno-finite-loops -no-enable-noundef-analysis
  -ftrivial-auto-var-init=zero -fsanitize=array-bounds,integer-divide-by-zero
  -fsanitize-recover=array-bounds,integer-divide-by-zero
  -w -Wno-return-mismatch -Wno-return-type -Wno-format-security`);

const OLD_C = words(`
  -x c -std=gnu17 -fgnu89-inline -Wno-implicit-function-declaration -Wno-implicit-int -Wno-int-conversion
  -Wno-incompatible-pointer-types -Wno-incompatible-function-pointer-types`);

const OLD_CPP = words(`
  -std=gnu++17 -Wno-register -Wno-c++11-narrowing -Wno-reserved-user-defined-literal -fno-threadsafe-statics
  -D_LIBCPP_ENABLE_CXX17_REMOVED_RANDOM_SHUFFLE -D_LIBCPP_ENABLE_CXX17_REMOVED_BINDERS
  -D_LIBCPP_ENABLE_CXX17_REMOVED_UNARY_BINARY_FUNCTION -D_GNU_SOURCE -internal-isystem ${INCLUDE}/c++/v1`);

const COMMON = words(`
  -O0 -disable-O0-optnone -debug-info-kind=line-tables-only -fgnuc-version=4.2.1 -ferror-limit 200
  -fno-caret-diagnostics -fno-spell-checking -DONLINE_JUDGE -D_WASI_EMULATED_PROCESS_CLOCKS
  -internal-isystem ${INCLUDE} -internal-isystem ${INCLUDE}/wasm32-wasip1 -internal-isystem /judge`);

export const PRECOMPILED = "library.pch";

export const precompileCommand = (): string[] => [
  ...CLANG,
  ...LENIENT,
  ...OLD_CPP,
  ...COMMON,
  ...words(`-x c++-header -emit-pch -fpch-instantiate-templates -fno-pch-timestamp`),
  ...words(`-o ${PRECOMPILED} /judge/library.h`),
];

export const supportCommand = (): string[] => [
  ...CLANG,
  ...words(
    `-O2 -w -D_WASI_EMULATED_PROCESS_CLOCKS -fgnuc-version=4.2.1 -emit-obj -o judge.o judge.c`,
  ),
  ...words(`-internal-isystem ${INCLUDE} -internal-isystem ${INCLUDE}/wasm32-wasip1`),
];

/**
 * This and the next write to standard output. The toolchain copies a whole file at each write to
 * it, and Clang writes a word at a time.
 */
export function frontCommand(file: string, isPrecompiled: boolean): string[] {
  const isC = file.endsWith(".c");
  return [
    ...CLANG,
    ...LENIENT,
    ...(isC ? OLD_C : ["-x", "c++", ...OLD_CPP]),
    ...COMMON,
    ...(isPrecompiled ? ["-include-pch", PRECOMPILED, "-fno-validate-pch"] : []),
    ...words(`-include /judge/judge.h -emit-llvm -o - ${file}`),
  ];
}

export const backCommand = (): string[] => [
  ...CLANG,
  ...words("-O1 -w -discard-value-names -emit-obj -x ir -o - main.ll"),
];

/** The stack comes first in memory, so that overflowing it traps. */
export const linkCommand = (isC: boolean, memoryBytes: number): string[] =>
  words(`
    wasm-ld -m wasm32 -L${LIBRARIES} ${LIBRARIES}/crt1-command.o main.o ${LIBRARIES}/judge.o
    ${isC ? "" : "-lc++ -lc++abi"} -lc-printscan-long-double -lc /usr/lib/wasm32-unknown-wasip1/libclang_rt.builtins.a
    --stack-first -z stack-size=${STACK_BYTES} --max-memory=${memoryBytes} --wrap=freopen --wrap=sbrk
    --export=__stack_pointer --export=gridwalk_state --strip-all -O0 -o main.wasm`);
