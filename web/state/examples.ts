/** The Examples menu. Each maze makes one point. */
import { generate } from '../../src/api/generate.js';
import { walledIn } from '../../src/model/maze.js';

export interface Example {
  readonly name: string;
  /** In place of a name that would give a hidden count away. */
  readonly discreetName?: string;
  readonly point: string;
  readonly text: () => string;
}

/** From the problem statement: USACO 2021 US Open, Silver, by Brian Dean. */
export const WORKED_EXAMPLE = walledIn([
  'O11 ### ... ### M13',
  '... ... O22 ... ...',
  '... ### ### M22 ###',
  'BBB ### M31 ### M11',
  '... O32 ... M33 O31',
]);

export const EXAMPLES: readonly Example[] = [
  {
    name: 'Worked example',
    point: "The example from the contest's problem statement.",
    text: () => WORKED_EXAMPLE,
  },
  {
    name: 'There and back',
    point: 'Bessie has to cross the middle again and again, each time with another board.',
    text: () =>
      walledIn([
        '### ### M11 ### ###',
        '### ### ... ### ###',
        'O12 ... BBB ... O13',
        '### ### ... ### ###',
        '### ### M33 ### ###',
      ]),
  },
  {
    name: 'Order matters',
    point:
      'Each end of the middle row has two papers. The first one that she steps on fills that square.',
    text: () =>
      walledIn([
        'M21 ... ... ... M23',
        '... ### ... ### ...',
        '... BBB ... O22 ...',
        '... ### ... ### ...',
        'O21 ... ... ... O23',
      ]),
  },
  {
    name: 'A paper in the way',
    point: 'M11, O12 and O13 are all here, yet the top row never wins. What is in the way?',
    text: () =>
      walledIn([
        'O12 ... O13 ### M11',
        '... ### ... ### ...',
        '... BBB ... O11 ...',
        '... ### ... ### ###',
        'O21 ... ... ... M31',
      ]),
  },
  {
    name: 'No win at all',
    discreetName: 'Look closely',
    point:
      'To reach one M, Bessie must first step on an O that fills its square. The other M is walled off.',
    text: () =>
      walledIn([
        'BBB ... O12 ### M13',
        '... ### ... ### ...',
        'O13 ... O22 ### ###',
        '... ### ... ### M11',
        'O21 ... ... O11 ...',
      ]),
  },
  {
    name: 'A short search',
    point: 'The whole search takes 15 steps. Open Learn, and predict each one.',
    text: () => walledIn(['### ### O13', '### M11 O12', 'BBB ... ###']),
  },
  {
    name: 'A full 25×25',
    point: "The contest's largest size, with rooms, gates and long walks.",
    text: () => generate({ size: 25, seed: 4, minCount: 100, maxCount: 400 }),
  },
  {
    name: 'Every board',
    discreetName: 'All 18 papers',
    point: 'All 18 papers are free to reach, so every possible ending happens. No maze has more.',
    text: () =>
      walledIn([
        'M11 ... M12 M13 O11 ... O12',
        'M21 ... ... ... ... ... O13',
        'M22 ... ### ... ### ... O21',
        '... ... ... BBB ... ... ...',
        'M23 ... ### ... ### ... O22',
        'M31 ... ... ... ... ... O23',
        'M32 ... M33 O31 O32 ... O33',
      ]),
  },
];
