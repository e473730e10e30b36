// These are imported as text: see scripts/lib/text-imports.mjs.

declare module '*.c' {
  const text: string;
  export default text;
}

declare module '*.h' {
  const text: string;
  export default text;
}

declare module '*.cpp' {
  const text: string;
  export default text;
}

declare module '*.java' {
  const text: string;
  export default text;
}

declare module '*.py' {
  const text: string;
  export default text;
}
