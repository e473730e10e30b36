/** The compiled engine in lower-case hex. The build resolves this name to `engine.wasm`. */
declare module 'engine-wasm' {
  const hex: string;
  export default hex;
}
