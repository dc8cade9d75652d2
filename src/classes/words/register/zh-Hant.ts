import type en from './en.ts';

export default {
  register: {
    pupils: '學生',
    hint: '每行一個姓名，也可以直接貼上學生名冊。',
    count: (count) => `${count} 個姓名`,
    openFile: '開啟檔案',
    everyone: '全部',
    tooMany: (most) => `一個班最多 ${most} 名學生。請只用一個班的名單。`,
    tooLong: (line, most) => `第 ${line} 行太長了，姓名最多 ${most} 個字。`,
    problems: {
      'no-names': '沒有找到學生姓名。請把那一欄的標題寫成「姓名」，或只貼上姓名。',
      'which-column': '這份名單有不止一種讀法。哪些是學生姓名？',
      'which-class': '這份名單裡有不止一個班。要用哪一個？',
    },
    fileProblems: {
      unreadable: '無法讀取這個檔案。請另存為 .xlsx、CSV 或文字，或把姓名貼到這裡。',
      'no-reader': '讀取檔案的功能載入失敗。請檢查網路後重新開啟檔案，或把姓名貼到這裡。',
    },
  },
  reminder: {
    never: '班級的成績只儲存在這個瀏覽器裡，你還沒有備份過。',
    since: (date) => `上次備份（${date}）之後又有了新的成績。`,
  },
} satisfies typeof en;
