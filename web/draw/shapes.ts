export { centre, type Layout } from '../../src/draw/shapes.js';
