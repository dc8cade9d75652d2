import type en from './en.ts';

export default {
  table: {
    preview: '預覽',
    line: (number) => `第 ${number} 行`,
    column: (number) => `第 ${number} 欄`,
    pickColumns: '選擇要用的欄',
    whichGroup: '這裡有不止一個班或工作表。要用哪一個？',
    group: '選用',
    all: '全部',
    filter: '篩選',
    others: (count) => `已篩掉 ${count} 行`,
    checkRows: (count) => `請核對標出的 ${count} 行。只加入已勾選的。`,
    check: '請核對：',
    confirm: '勾選無誤',
    leftOut: (count) => `未勾選（${count}）：`,
    more: (count) => `顯示更多（還有 ${count} 行）`,
    reasons: { heading: '標題、表頭或合計', hidden: '在活頁簿中已隱藏' },
  },
} satisfies typeof en;
