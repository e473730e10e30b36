/** The compiled engine in base 64. The build resolves this name to `engine.wasm`. */
declare module 'engine-wasm' {
  const base64: string;
  export default base64;
}
