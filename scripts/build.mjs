// npm run build
import { setUpAndBuild } from './lib/build.mjs';

await setUpAndBuild();
