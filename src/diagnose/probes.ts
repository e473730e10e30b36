import { walledIn } from '../model/maze.js';

/** Their answers are large, so a program with another bug is unlikely to match a known one by luck. */
export const PROBES: readonly string[] = [
  walledIn([
    '### O13 ... ### O23',
    '... ... ... ... O12',
    '... O12 BBB O31 O22',
    '... O21 ### M32 ...',
    'M31 O11 M23 M32 ...',
  ]),
  walledIn([
    '... M21 M32 O23 M12',
    'M11 M31 ... ... M31',
    'M11 M12 BBB M31 ###',
    'O32 O11 O23 O33 O12',
    'O32 O22 ... ### M22',
  ]),
  walledIn(['O11 O11 O31 O13', '### O32 ... ###', '... M31 BBB O33', 'M23 M22 ### O23']),
  walledIn([
    '... O11 ... ### ...',
    '### ... O13 M33 ###',
    '### O22 BBB ... ###',
    'O13 M11 O12 O33 M12',
    '... O23 O31 ... M33',
  ]),
  walledIn(['O23 O32 ... M22', 'M22 M33 ... ###', 'M13 O23 BBB ...', 'O22 M12 O12 O31']),
];
