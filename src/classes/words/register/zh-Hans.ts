import type en from './en.ts';

export default {
  register: {
    pupils: '学生',
    hint: '每行一个姓名，也可以直接粘贴花名册。',
    count: (count) => `${count} 个姓名`,
    openFile: '打开文件',
    everyone: '全部',
    tooMany: (most) => `一个班最多 ${most} 名学生。请只用一个班的名单。`,
    tooLong: (line, most) => `第 ${line} 行太长了，姓名最多 ${most} 个字。`,
    problems: {
      'no-names': '没有找到学生姓名。请把那一列的标题写成“姓名”，或只粘贴姓名。',
      'which-column': '这份名单有不止一种读法。哪些是学生姓名？',
      'which-class': '这份名单里有不止一个班。要用哪一个？',
    },
    fileProblems: {
      unreadable: '无法读取这个文件。请另存为 .xlsx、CSV 或文本，或把姓名粘贴到这里。',
      'no-reader': '读取文件的功能加载失败。请检查网络后重新打开文件，或把姓名粘贴到这里。',
    },
  },
  reminder: {
    never: '班级的成绩只保存在这个浏览器里，你还没有备份过。',
    since: (date) => `上次备份（${date}）之后又有了新的成绩。`,
  },
} satisfies typeof en;
