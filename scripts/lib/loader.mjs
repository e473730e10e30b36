// Lets Node import the project's sources as the bundles do: node --import=./scripts/lib/loader.mjs
import 'tsx';
import { register } from 'node:module';

register('./text-imports.mjs', import.meta.url);
