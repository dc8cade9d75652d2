import type english from '../en/race.ts';

export default {
  title: '2048 竞赛',
  goal: '目标',
  goals: { score: '比得分', tile: '比谁先达标' },
  length: '时长',
  tile: '方块',
  rules: '走法相同，出现的方块就相同。不能撤销，也没有提示。',
  highestIn: (minutes) => `${minutes} 分钟内得分最高者胜`,
  firstTo: (tile) => `率先合成 ${tile}`,
  youWereFirst: (tile) => `你最先合成了 ${tile}！`,
  scored: (score) => `你得了 ${score} 分。`,
  place: '名次',
  placeOf: (place, of) => `${place} / ${of}`,
  nth: (place) => `第 ${place} 名`,
  rivals: '最接近的对手',
  leaders: '领先者',
  yourBoard: '你的棋盘',
  bestBoard: '最高得分',
  bestTile: '最大方块',
} satisfies typeof english;
