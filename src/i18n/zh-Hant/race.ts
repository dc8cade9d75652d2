import type english from '../en/race.ts';

export default {
  title: '2048 競賽',
  goal: '目標',
  goals: { score: '比得分', tile: '比誰先達標' },
  length: '時長',
  tile: '方塊',
  rules: '走法相同，出現的方塊就相同。不能復原，也沒有提示。',
  highestIn: (minutes) => `${minutes} 分鐘內得分最高者勝`,
  firstTo: (tile) => `率先合成 ${tile}`,
  youWereFirst: (tile) => `你最先合成了 ${tile}！`,
  scored: (score) => `你得了 ${score} 分。`,
  place: '名次',
  placeOf: (place, of) => `${place} / ${of}`,
  nth: (place) => `第 ${place} 名`,
  rivals: '最接近的對手',
  leaders: '領先者',
  yourBoard: '你的棋盤',
  bestBoard: '最高得分',
  bestTile: '最大方塊',
} satisfies typeof english;
