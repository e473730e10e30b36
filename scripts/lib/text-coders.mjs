// What the element's classic script uses in place of these two globals, which jsdom lacks.
export { TextDecoder, TextEncoder } from '@exodus/bytes/encoding-lite.js';
