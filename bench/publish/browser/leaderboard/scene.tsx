import type { ComponentChildren, JSX } from 'preact';
import { Sprite } from '../shared/pixels.js';
import { BARN, BARN_LIGHTS, CLOUD, FARMHAND, FENCE, MOON, PINE, SUN, sunflower, TREE } from './art.js';

/** In pixels of the art. The page's middle is at x = 0, and the ground at y = 0. */
const [LEFT, WIDTH, SKY, SOIL] = [-400, 800, 72, 8];
const BARN_AT = { x: 108, y: -5 };

const steps = (count: number): number[] => Array.from({ length: count }, (_, index) => index);

/** The hills stay low on the left, where the words are. */
function ridge(x: number, height: number, phase: number): number {
  const rise = 0.3 + 0.7 / (1 + Math.exp((30 - x) / 16));
  return -Math.round(rise * height * (1 + 0.2 * Math.sin(x / 17 + phase) + 0.1 * Math.sin(x / 7.3 + phase)));
}

function Hill({ height, phase, fill }: { height: number; phase: number; fill: string }): JSX.Element {
  const outline = steps(WIDTH / 2).map((step) => `V${ridge(LEFT + 2 * step, height, phase)}h2`);
  return <path d={`M${LEFT} 0${outline.join('')}V0z`} fill={fill} />;
}

function Layer({ name, children }: { name: string; children: ComponentChildren }): JSX.Element {
  return (
    <svg class={`pixels ${name}`} aria-hidden="true" viewBox={`${LEFT} ${-SKY} ${WIDTH} ${SKY + SOIL}`}>
      {children}
    </svg>
  );
}

const specks = (count: number, at: (index: number) => [x: number, y: number], width = 1): string =>
  steps(count)
    .map((index) => `M${at(index).join(' ')}h${width}v1h-${width}z`)
    .join('');

/** The farm behind the page's title: by day in the light theme, and by night in the dark. */
export function Scene(): JSX.Element {
  return (
    <div class="scene">
      <Layer name="day">
        <Sprite bitmap={SUN} x={128} y={-48} />
        <Sprite bitmap={CLOUD} x={62} y={-50} />
        <Sprite bitmap={CLOUD} x={112} y={-45} />
        <Sprite bitmap={CLOUD} x={196} y={-54} />
      </Layer>
      <Layer name="night">
        <Sprite bitmap={MOON} x={128} y={-48} />
        <path
          fill="#fffaf0a0"
          d={specks(34, (star) => [44 + ((star * star * 37) % 251), -36 - ((star * 13) % 25)])}
        />
      </Layer>
      <Layer name="land">
        <Hill height={32} phase={2.6} fill="var(--far-hill)" />
        <Hill height={19} phase={0.4} fill="#86c07c" />
        {[-330, -262, -254, -190, 50, 57, 102, 152, 160, 214, 222, 300].map((x) => (
          <Sprite key={x} bitmap={PINE} x={x} y={ridge(x, 19, 0.4) + 3} />
        ))}
        <path d={`M${LEFT} -5h${WIDTH}v7H${LEFT}z`} fill="#68ad4e" />
        <Sprite bitmap={BARN} {...BARN_AT} />
        {[-214, 176, 250].map((x) => (
          <Sprite key={x} bitmap={TREE} x={x} y={-3} />
        ))}
        {steps(5).map((post) => (
          <Sprite key={post} bitmap={FENCE} x={150 + 6 * post} y={-2} />
        ))}
        <path d={`M${LEFT} 2h${WIDTH}v${SOIL}H${LEFT}z`} fill="#7a5234" />
        <path fill="#68ad4e" d={specks(WIDTH / 4, (tuft) => [LEFT + 4 * tuft, 2], 2)} />
        <path fill="#5e3d26" d={specks(110, (clod) => [LEFT + ((clod * 139) % WIDTH), 4 + (clod % 3)], 2)} />
        <path d="M22 -1h59v2H22z" fill="#7a5234" />
        {[3, 4, 6, 7, 10, 13, 17, 22].map((height, index) => (
          <Sprite key={height} bitmap={sunflower(height)} x={24 + 7 * index} y={0} />
        ))}
        <Sprite bitmap={FARMHAND} x={81} y={0} />
      </Layer>
      <Layer name="night">
        <Sprite bitmap={BARN_LIGHTS} {...BARN_AT} />
        <Sprite bitmap="c..c c..c" x={92} y={-12} />
      </Layer>
    </div>
  );
}
