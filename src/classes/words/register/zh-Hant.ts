import type en from './en.ts';

export default {
  register: {
    pupils: '學生',
    hint: '每行一個姓名，也可以直接貼上學生名冊。',
    count: (count) => `已勾選 ${count} 個姓名`,
    openFile: '開啟檔案',
    columnsUsed: (numbers) => `姓名取自第 ${numbers.join('、')} 欄`,
    columnsNote: '請勾選姓名所在的一欄，或姓和名所在的兩欄。',
    whichColumns: '這份名單有不止一種讀法。哪些是學生姓名？',
    tooMany: (most) => `一個班最多 ${most} 名學生。請只用一個班的名單。`,
    problems: {
      'no-names': '沒有找到學生姓名。請選擇姓名所在的欄，或只貼上姓名。',
      unfinished: '名單還沒確定。請先回答或改正上面標出的地方。',
    },
    reasons: {
      'no-name': () => '沒有姓名',
      'no-id': () => '其他行有編號，這一行沒有',
      unlike: () => '和其他行不一樣',
      role: (role) => (role ? `不是學生：${role}` : '像是老師或家長'),
      left: (status) => `可能已離班：${status}`,
      'too-long': (most) => `太長了，姓名最多 ${most} 個字`,
      'same-id': (line) => `編號和第 ${line} 行相同`,
      'same-name': (line) => `和第 ${line} 行同名`,
      listed: () => '已在班裡',
    },
  },
  reminder: {
    never: '班級的成績只儲存在這個瀏覽器裡，你還沒有備份過。',
    since: (date) => `上次備份（${date}）之後又有了新的成績。`,
  },
} satisfies typeof en;
