// Look-alikes of learning platforms' downloads, with the students that each must give. All names are invented.
import { SAYS_ZERO } from './download.mjs';

const programsAt = (...paths) => Object.fromEntries(paths.map((path) => [path, SAYS_ZERO]));
const revisions = (folder) =>
  ['1 - On time', '2 - On time', '3 - Late'].map((one) => `${folder}/Revision ${one}/maze.py`);
const assignments = (student) =>
  Object.entries({
    'Maze Tac Toe': 'maze.py',
    'Cow Gymnastics': 'gym.py',
    'Milk Pails': 'pails.py',
    'Fence Painting': 'paint.py',
  }).map(([task, file]) => `Submitted files/${student}/${task}/Version 1/${file}`);
const attempt = (user) => ({
  [`Maze Tac Toe_${user}_attempt_2027-01-05-15-30-00_maze.py`]: SAYS_ZERO,
  [`Maze Tac Toe_${user}_attempt_2027-01-05-15-30-00.txt`]: `Name: ${user}\nAssignment: Maze Tac Toe\n\nFiles:\n\tOriginal filename: maze.py\n`,
});

export const DOWNLOADS = {
  schoology: {
    students: ['Adams, Amy', 'Brown, Ben', 'Cruz, Cy'],
    readFrom: 'Schoology',
    files: programsAt(
      ...revisions('Adams, Amy - s1001'),
      ...revisions('Cruz, Cy - s1003'),
      'Brown, Ben - s1002/Revision 1 - On time/maze.py',
    ),
  },
  teams: {
    students: ['Amy Adams', 'Ben Brown'],
    readFrom: 'Teams',
    files: programsAt(...assignments('Amy Adams'), ...assignments('Ben Brown')),
  },
  blackboard: {
    students: ['aadams', 'bbrown'],
    readFrom: 'Blackboard',
    files: { ...attempt('aadams'), ...attempt('bbrown') },
  },
  brightspace: {
    students: ['Amy Adams', 'Ben Brown'],
    readFrom: 'Brightspace',
    files: {
      ...programsAt(
        '31001-55001 - Amy Adams - Jan 5, 2027 926 PM/maze.py',
        '31001-55001 - Amy Adams - Jan 6, 2027 805 AM/maze.py',
        '31002-55001 - Ben Brown - Jan 5, 2027 1001 PM/maze.py',
      ),
      'index.html': '<html></html>',
    },
  },
  gradescope: {
    students: ['submission_90001', 'submission_90002'],
    readFrom: 'Gradescope',
    files: {
      ...programsAt(
        'assignment_7001_export/submission_90001/maze.py',
        'assignment_7001_export/submission_90002/maze.py',
      ),
      'assignment_7001_export/submission_metadata.yml':
        '---\nsubmission_90001:\n  :submitters:\n  - :name: Amy Adams\n',
    },
  },
  'canvas-anonymous': {
    students: ['anon_aB3x9', 'anon_Qr7Zk'],
    readFrom: 'Canvas',
    files: {
      ...programsAt('anon_aB3x9_50001_maze.py', 'LATE_anon_Qr7Zk_50003_maze-1.py'),
      'anon_aB3x9_50002_notes.pdf': '%PDF-1.4',
    },
  },
  // A phone's name for a picture looks like Canvas's name for a submission.
  'folders-with-screenshot': {
    students: ['amy', 'ben'],
    readFrom: 'folder',
    files: {
      ...programsAt('amy/maze.py', 'ben/maze.py'),
      'amy/Screenshot_20270105_153000_Chrome.jpg': Uint8Array.of(0xff, 0xd8, 0xff, 0xe0, 0, 0),
    },
  },
  'folders-with-numbers': {
    students: ['amy', 'cy', 'di'],
    readFrom: 'folder',
    files: programsAt('amy/maze.py', 'cy/cs_101_2027_maze.py', 'di/cs_101_2027_maze.py'),
  },
  'folders-with-tries': {
    students: ['amy', 'ben'],
    readFrom: 'folder',
    files: programsAt('amy/maze.py', 'ben/board.py', 'ben/search.py', 'ben/recursive.py'),
  },
};
