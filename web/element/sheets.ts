import gathered from 'element-styles';
import { THEME_STYLES } from '../draw/theme.js';
import controls from '../widgets/controls.css';
import tokens from './tokens.css';

/** The page around the element uses these too. */
export const SHARED_STYLES: readonly string[] = [THEME_STYLES, tokens, controls];

export const ELEMENT_STYLES: readonly string[] = [...SHARED_STYLES, gathered];
