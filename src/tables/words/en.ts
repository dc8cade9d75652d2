export default {
  table: {
    preview: 'Preview',
    line: (number: number) => `Line ${number}`,
    column: (number: number) => `Column ${number}`,
    pickColumns: 'Choose the columns',
    whichGroup: 'This holds more than one class or sheet. Which do you want?',
    group: 'Take from',
    all: 'All of them',
    filter: 'Filter the rows',
    others: (count: number): string =>
      count === 1 ? '1 line is filtered out' : `${count} lines are filtered out`,
    checkRows: (count: number): string =>
      count === 1
        ? 'Check the marked line. Only what is ticked is added.'
        : `Check the ${count} marked lines. Only what is ticked is added.`,
    check: 'Check:',
    confirm: 'The ticks are right',
    leftOut: (count: number) => `Not ticked (${count}):`,
    more: (count: number) => `Show more lines (${count})`,
    reasons: { heading: 'a title, header or total', hidden: 'hidden in the workbook' },
  },
};
