export { isOver, slide, type Direction } from './slide.ts';
