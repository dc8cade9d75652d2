import type en from './en.ts';

export default {
  register: {
    pupils: '学生',
    hint: '每行一个姓名，也可以直接粘贴花名册。',
    count: (count) => `已勾选 ${count} 个姓名`,
    openFile: '打开文件',
    columnsUsed: (numbers) => `姓名取自第 ${numbers.join('、')} 列`,
    columnsNote: '请勾选姓名所在的一列，或姓和名所在的两列。',
    whichColumns: '这份名单有不止一种读法。哪些是学生姓名？',
    tooMany: (most) => `一个班最多 ${most} 名学生。请只用一个班的名单。`,
    problems: {
      'no-names': '没有找到学生姓名。请选择姓名所在的列，或只粘贴姓名。',
      unfinished: '名单还没确定。请先回答或改正上面标出的地方。',
    },
    reasons: {
      'no-name': () => '没有姓名',
      'no-id': () => '其他行有编号，这一行没有',
      unlike: () => '和其他行不一样',
      role: (role) => (role ? `不是学生：${role}` : '像是老师或家长'),
      left: (status) => `可能已离班：${status}`,
      'too-long': (most) => `太长了，姓名最多 ${most} 个字`,
      'same-id': (line) => `编号和第 ${line} 行相同`,
      'same-name': (line) => `和第 ${line} 行同名`,
      listed: () => '已在班里',
    },
  },
  reminder: {
    never: '班级的成绩只保存在这个浏览器里，你还没有备份过。',
    since: (date) => `上次备份（${date}）之后又有了新的成绩。`,
  },
} satisfies typeof en;
