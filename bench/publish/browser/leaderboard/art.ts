import type { Bitmap } from '../shared/pixels.js';

export const TROPHY: Bitmap = `
  ..yyyyyyy..
  YYywyyyyYYY
  Y.ywyyyyY.Y
  Y.ywyyyyY.Y
  .YyyyyyyYY.
  ...yyyyY...
  ....yyY....
  .....Y.....
  ....yyY....
  ...TTTTT...
  ..TTTTTTT..`;

export const COIN: Bitmap = `
  ...YYYYY...
  ..YyyyyyY..
  .YywyyyyyY.
  YywyyYYYyyY
  YyyyYyyYyyY
  YyyyYyyYyyY
  YyyyyYYYyyY
  YyyyyyyYyyY
  .YyyyYYyyY.
  ..YyyyyyY..
  ...YYYYY...`;

export const PEAK: Bitmap = `
  .....Trrr..
  .....Trr...
  .....T.....
  .....w.....
  ....wwS....
  ...wwswS...
  ...sssSS...
  ..ssssSSS..
  .sssssSSSS.
  .ssssSSSSS.
  GGGGGGGGGGG`;

export const CARROT: Bitmap = `
  ......g.gg.
  ......gGg..
  .......GGgg
  ....oooG.g.
  ...oyooo...
  ...ooooo...
  ..ooroo....
  ..oooo.....
  .ooo.......
  oo.........
  o..........`;

export const BOOK: Bitmap = `
  .RrrrrrrrR.
  .RrrrrrrrR.
  .RryyyyyrR.
  .RrrrrrrrR.
  .RrryyyrrR.
  .RrrrrrrrR.
  .RrrrrrrrR.
  .RrrrrrrrR.
  .RwwwwwwwR.
  .RtttttttR.
  ..RRRRRRRR.`;

/** The agent, in a straw hat, with a watering can. */
export const FARMHAND: Bitmap = `
  ...........yyyyyy....
  ..........yyyyyyyY...
  ..........rrrrrrrR...
  .......yyyyyyyyyyyyYY
  .........SSSSSSSSSS..
  .........skkkkkkssS..
  .........skckkckssS..
  .........skckkckssS..
  .........skkkkkkssS..
  .........sssssssssS..
  ............SSSS.....
  ..........sbssssbsS..
  .....SS.ssSbbbbbbSsS.
  .S..S..Ss.Sbybbyb.sS.
  ..S.ssss...bbbbbb.sS.
  c..SsssS...bbbbbb.SS.
  ....sssS...bbbbbb....
  c.c.sssS...bb..bb....
  ...........SS..SS....
  .c........kkk.kkk....`;

export const BARN: Bitmap = `
  ..............kkkk........................
  ...........kkkSSSSkkk...............ss....
  ........kkkSSSSwwSSSSkkk..........sssSSS..
  .....kkkSSSSwwwrrwwwSSSSkkk......ssssSSSS.
  ....kSSSSwwwrrrrrrrrwwwSSSSk.....ssssSSSS.
  ...kSSwwwrrrrwwwwwwrrrrwwwSSk....kkkkkkkk.
  ...kSwrrrrrrrwkkkkwrrrrrrrwSk....ttttttTT.
  ..kSSwrrrrrrrwkkkkwrrrrrrrwSSk...ttttttTT.
  ..kSwrrrrrrrrwkkkkwrrrrrrrrwSk...ttttttTT.
  .kSSwrrrrrrrrwwwwwwrrrrrrrrwSSk..TTTTTTTT.
  .kSwrrrrrrrrrrrrrrrrrrrrrrrrwSk..ttttttTT.
  kkkwwwwwwwwwwwwwwwwwwwwwwwwwwkkk.ttttttTT.
  ...wRRRRRRRRRRRRRRRRRRRRRRRRw....ttttttTT.
  ...wrrrrrrwwwwwwwwwwwwrrrrrrw....ttttttTT.
  ...wrkkkrrwwRRRwwRRRwwrrkkkrw....TTTTTTTT.
  ...wrkkkrrwRwRRwwRRwRwrrkkkrw....ttttttTT.
  ...wrkkkrrwRRwRwwRwRRwrrkkkrw....ttttttTT.
  ...wrwwwrrwRRRwwwwRRRwrrwwwrw....ttttttTT.
  ...wrrrrrrwRRwRwwRwRRwrrrrrrw....ttttttTT.
  ...wrrrrrrwRwRRwwRRwRwrrrrrrw....TTTTTTTT.
  ...wrrrrrrwwRRRwwRRRwwrrrrrrw....ttttttTT.
  ...wRRRRRRwwwwwwwwwwwwRRRRRRw....ttttttTT.`;

/** The barn's windows at night. It is drawn from the barn's own corner. */
export const BARN_LIGHTS: Bitmap = [
  ...Array(3).fill('..............yyyy'),
  ...Array(5).fill('.'),
  ...Array(3).fill('.....yyy................yyy'),
  ...Array(5).fill('.'),
].join(' ');

export const TREE: Bitmap = `
  ....GGGGG....
  ..GGgggGGGG..
  .GGgggggGrGG.
  .GgggrggGGGD.
  GGggggGGGGGDD
  GGGggGGGGrGDD
  GrGGGGGGGGDDD
  .GGGGGrGGDDD.
  ..DDGGGDDDD..
  ....DDTDD....
  .....TT......
  .....TT......
  ....TTTT.....`;

export const PINE: Bitmap = '...D... ...D... ..GDD.. ..GDD.. .GGDDD. ..GDD.. .GGDDD. GGGDDDD ...T...';

export const FENCE: Bitmap = 't..... tTTTTT t..... tTTTTT t.....';

export const CLOUD: Bitmap =
  '......wwww.......... ....wwwwwwww.www.... ..wwwwwwwwwwwwwwww.. wwwwwwwwwwwwwwwwwwww';

export const SUN: Bitmap = `
  ...yyyy... .yyyyyyyy. .yyyyyyyy. yyyyyyyyyy yyyyyyyyyy yyyyyyyyyy yyyyyyyyyy .yyyyyyyy. .yyyyyyyy. ...yyyy...`;

export const MOON: Bitmap = `
  ...www.... .wwww..... .www...... wwww...... wwww...... wwwww..... wwwwww...w .wwwwwwww. .wwwwwwww. ...wwww...`;

/** A row of these rises like a bar chart. */
export function sunflower(height: number): Bitmap {
  const head =
    height > 7 ? ['.yyy.', 'yyTyy', 'yTkTy', 'yyTyy', '.yyy.'] : height > 4 ? ['..y..', '.gyg.'] : [];
  const stem = Array.from(
    { length: height - head.length },
    (_, row) => ['gg.gg', '.gGg.', '..G..', '..G..'][(row + (head.length > 0 ? 3 : 0)) % 4],
  );
  return [...head, ...stem].join(' ');
}
