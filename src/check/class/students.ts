/** Decides whose each file is: by the platform's naming, by a folder, or else by its own name. */
import { bundlesOf } from './bundles.js';
import type { Item } from './contents.js';
import { isZip } from './entry.js';
import { isBuildFolder } from './litter.js';
import { distinct, isAboutTheTask, namesGroup, platformTag, stemOf } from './names.js';

/** In a folder of the whole class these are the coach's, or the platform's. */
const NOBODYS = /^(readme\b.*|index\.html|makefile|cmakelists\.txt|.*\.(in|out|ans|csv))$/i;
const COMPILED = /\.(exe|o|class|pyc)$/i;
/** Fewer files with unlike names could be one student's tries. */
const SMALLEST_GROUP = 3;

export interface Student {
  /** No other student has the same. */
  readonly name: string;
  /** Their files, and any folder of theirs that holds none. */
  readonly files: readonly Item[];
}

interface Claim extends Student {
  /** Claims with the same key are one student's. */
  readonly key: string;
  readonly id?: string;
}

function filesIn(item: Item): Item[] {
  const inside = item.inside?.filter(({ name, inside }) => !(inside && isBuildFolder(name)));
  return inside?.length ? inside.flatMap(filesIn) : [item];
}

function nameOf({ name, inside }: Item): string {
  return inside && !isZip(name) ? name : stemOf(name);
}

function holdsCode(item: Item): boolean {
  return filesIn(item).some(({ code }) => code);
}

function holdsTag({ name, inside = [] }: Item): boolean {
  return platformTag(name) !== undefined || inside.some(holdsTag);
}

/** Whether a folder holds several students' work. `isAlone` if there is nothing beside it. */
function isShared(folder: Item, isAlone: boolean): boolean {
  if (!folder.inside?.length || platformTag(folder.name)) return false;
  if (namesGroup(nameOf(folder)) || holdsTag(folder)) return true;
  const works = folder.inside.filter(holdsCode).map(nameOf);
  const people = new Set(works.filter((name) => !isAboutTheTask(name)));
  if (isAlone) return people.size > 0 || filesIn(folder).filter(({ code }) => code).length > 1;
  const programs = bundlesOf(filesIn(folder)).length;
  return Math.min(people.size, programs) >= SMALLEST_GROUP && 2 * people.size > works.length;
}

/** Two files called maze may well be two students'. Two called alice are not. */
function claimOf(lead: Item, files: readonly Item[], place: string, index: number): Claim {
  const tag = platformTag(lead.name);
  if (tag) return { key: `#${tag.id} ${tag.student}`, id: tag.id, name: tag.student, files };
  const name = nameOf(lead);
  return { key: `${place}/${name}/${isAboutTheTask(name) ? index : ''}`, name, files };
}

function claimsIn(items: readonly Item[], place: string): Claim[] {
  const loose = items.filter(({ name, inside }) => !inside && !platformTag(name));
  const bundles = new Map(bundlesOf(loose).map(({ main, parts }) => [main, parts]));
  const spokenFor = new Set([...bundles.values()].flat());
  const stems = new Set([...bundles.keys()].map(nameOf));
  const isOwnWork = (item: Item): boolean =>
    !loose.includes(item) ||
    bundles.has(item) ||
    !(
      spokenFor.has(item) ||
      NOBODYS.test(item.name) ||
      (COMPILED.test(item.name) && stems.has(nameOf(item)))
    );
  const works = items.filter(isOwnWork);
  return works.flatMap((item, index) =>
    isShared(item, works.length === 1)
      ? claimsIn(item.inside ?? [], item.path)
      : [claimOf(item, [...filesIn(item), ...(bundles.get(item) ?? [])], place, index)],
  );
}

export function studentsIn(items: readonly Item[]): Student[] {
  const byKey = new Map<string, Claim>();
  for (const claim of claimsIn(items, '')) {
    const files = new Set([...(byKey.get(claim.key)?.files ?? []), ...claim.files]);
    byKey.set(claim.key, { ...claim, files: [...files] });
  }
  const claims = [...byKey.values()];
  const hasNamesake = ({ name, key }: Claim): boolean =>
    claims.some((other) => other.name === name && other.key !== key);
  const names = distinct(
    claims.map((claim) =>
      claim.id && hasNamesake(claim) ? `${claim.name} (${claim.id})` : claim.name,
    ),
  );
  return claims.map(({ files }, index) => ({ name: names[index] ?? '', files }));
}
