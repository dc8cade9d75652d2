import { required } from '../../core/failures.ts';
import type { Face } from '../display/company.ts';
import { splitAtNames, type Step, type Story } from './story.ts';

const [WIDTH, HEIGHT, FLOOR] = [1080, 1350, 1090];
const [STEP_WIDTH, STEP_GAP, MARGIN] = [300, 20, 60];
// The picture is the same in dark mode, so it has colours of its own.
const [GOLD, ON_GOLD, WHITE, PAPER, INK] = ['#ffd54a', '#3a2a00', '#fff', '#f7f2e8', '#24211d'];
const SCRAPS = [GOLD, '#f28a47', '#7fe0d0', WHITE];

type Pen = CanvasRenderingContext2D;

interface Lettering {
  y: number;
  size: number;
  colour: string;
  x?: number;
  width?: number;
  weight?: number;
}

/** One centred line, made smaller until it fits. */
function write(pen: Pen, text: string, lettering: Lettering): void {
  const { y, size, colour, x = WIDTH / 2, width = WIDTH - 2 * MARGIN, weight = 800 } = lettering;
  const font = (px: number): string => `${weight} ${px}px Nunito, system-ui, sans-serif`;
  pen.font = font(size);
  pen.font = font(Math.min(size, (size * width) / pen.measureText(text).width));
  pen.fillStyle = colour;
  pen.fillText(text, x, y, width);
}

/** Safari has `roundRect` only from 16. */
function fillRoundTop(pen: Pen, left: number, top: number, width: number, colour: string): void {
  const [right, radius] = [left + width, 44];
  pen.beginPath();
  pen.moveTo(left, HEIGHT);
  pen.arcTo(left, top, right, top, radius);
  pen.arcTo(right, top, right, HEIGHT, radius);
  pen.lineTo(right, HEIGHT);
  pen.fillStyle = colour;
  pen.fill();
}

function drawFelt(pen: Pen): void {
  const felt = pen.createRadialGradient(WIDTH / 2, 430, 0, WIDTH / 2, 430, 950);
  felt.addColorStop(0, '#14796f');
  felt.addColorStop(1, '#0a4a47');
  pen.fillStyle = felt;
  pen.fillRect(0, 0, WIDTH, HEIGHT);
}

function drawConfetti(pen: Pen): void {
  for (let index = 0; index < 24; index++) {
    pen.save();
    pen.translate(30 + index * 44, 24 + ((index * index * 37) % 96));
    pen.rotate(index * 2.4);
    pen.fillStyle = SCRAPS[index % SCRAPS.length] ?? GOLD;
    pen.fillRect(-8, -13, 16, 26);
    pen.restore();
  }
}

function drawStep(
  pen: Pen,
  { name, rank, gold, score, time }: Step,
  x: number,
  { colour, initial }: Face,
): void {
  const top = FLOOR - 510 + 85 * rank;
  const radius = gold ? 100 : 80;
  const faceY = top - 90 - radius;
  const column = { x, width: STEP_WIDTH - 16, colour: gold ? ON_GOLD : WHITE };
  fillRoundTop(pen, x - STEP_WIDTH / 2, top, STEP_WIDTH, gold ? GOLD : '#ffffff26');
  pen.beginPath();
  pen.arc(x, faceY, radius, 0, 2 * Math.PI);
  Object.assign(pen, { fillStyle: colour, strokeStyle: WHITE, lineWidth: 7 });
  pen.fill();
  pen.stroke();
  write(pen, initial, { x, y: faceY + 6, size: radius, colour: WHITE, weight: 900 });
  write(pen, name, { ...column, y: top - 42, size: 50, colour: WHITE });
  write(pen, String(rank), { ...column, y: top + 76, size: 104, weight: 900 });
  write(pen, score, { ...column, y: top + 154, size: 44 });
  write(pen, time, { ...column, y: top + 206, size: 42, weight: 500 });
}

/** A line for each of the tie's reasons. */
function linesOf(tie: string): string[] {
  return splitAtNames(tie)
    .map((part, index) => (index % 2 ? `\u2068${part}\u2069` : part.replace(/([;；]) ?/, '$1\n')))
    .join('')
    .split('\n');
}

/** The podium, with `caption` to say what was played. */
export function drawPodium(
  story: Story,
  caption: string,
  faceOf: (name: string) => Face,
): HTMLCanvasElement {
  const canvas = Object.assign(document.createElement('canvas'), { width: WIDTH, height: HEIGHT });
  const pen = required(canvas.getContext('2d'), 'canvas');
  Object.assign(pen, { textAlign: 'center', textBaseline: 'middle' });
  drawFelt(pen);
  if (story.celebrates) drawConfetti(pen);
  write(pen, story.headline, { y: 230, size: 108, colour: WHITE, weight: 900 });
  const leftToRight = [1, 0, 2].flatMap((place) => story.steps[place] ?? []);
  leftToRight.forEach((step, index) => {
    const x = WIDTH / 2 + (index - (leftToRight.length - 1) / 2) * (STEP_WIDTH + STEP_GAP);
    drawStep(pen, step, x, faceOf(step.name));
  });
  fillRoundTop(pen, 0, FLOOR, WIDTH, PAPER);
  const lines = story.tie ? linesOf(story.tie) : [];
  const top = (FLOOR + HEIGHT) / 2 - 26 * lines.length;
  lines.forEach((line, index) => write(pen, line, { y: top + 50 * index, size: 40, colour: INK }));
  const y = top + 54 * lines.length;
  write(pen, `TwoFour · ${caption}`, { y, size: 36, colour: '#0e6b65' });
  return canvas;
}
