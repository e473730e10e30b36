/** The build imports a style sheet as minified text. */
declare module '*.css' {
  const text: string;
  export default text;
}

/** Every style sheet of the element but the shared ones. scripts/lib/styles.mjs gathers them. */
declare module 'element-styles' {
  const text: string;
  export default text;
}
