import boards from './boards.css';
import controls from './controls.css';
import layout from './layout.css';
import lessons from './lessons.css';
import maze from './maze.css';
import tokens from './tokens.css';

/** The page around the element uses these too. */
export const SHARED_STYLES: readonly string[] = [tokens, controls];

export const ELEMENT_STYLES: readonly string[] = [...SHARED_STYLES, layout, maze, boards, lessons];
