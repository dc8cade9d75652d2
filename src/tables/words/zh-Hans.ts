import type en from './en.ts';

export default {
  table: {
    preview: '预览',
    line: (number) => `第 ${number} 行`,
    column: (number) => `第 ${number} 列`,
    pickColumns: '选择要用的列',
    whichGroup: '这里有不止一个班或工作表。要用哪一个？',
    group: '选用',
    all: '全部',
    filter: '筛选',
    others: (count) => `已筛掉 ${count} 行`,
    checkRows: (count) => `请核对标出的 ${count} 行。只添加已勾选的。`,
    check: '请核对：',
    confirm: '勾选无误',
    leftOut: (count) => `未勾选（${count}）：`,
    more: (count) => `显示更多（还有 ${count} 行）`,
    reasons: { heading: '标题、表头或合计', hidden: '在工作簿中已隐藏' },
  },
} satisfies typeof en;
