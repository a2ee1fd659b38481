/** These are quick to parse, so a program with no others has no use for the precompiled library. */
const LIGHT_HEADER =
  /^(c(stdio|stdlib|string|ctype|limits|time|assert|stdint)|(?!bits|iostream|math).*\.h)$/;

export function needsLibrary(source: string): boolean {
  const headers = source.matchAll(/^[ \t]*#[ \t]*include[ \t]*[<"][ \t]*([^>"\s]*)/gm);
  return Array.from(headers).some(([, name = ""]) => !LIGHT_HEADER.test(name));
}
