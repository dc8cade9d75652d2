export default {
  register: {
    pupils: 'Pupils',
    hint: 'A name a line, or paste your register.',
    count: (count: number): string => (count === 1 ? '1 name' : `${count} names`),
    openFile: 'Open a file',
    everyone: 'All of them',
    tooMany: (most: number) => `A class holds up to ${most} pupils. Use one class’s list.`,
    tooLong: (line: number, most: number) =>
      `Line ${line} is too long for a name, which has up to ${most} characters.`,
    problems: {
      'no-names': 'No pupils’ names were found. Head their column “Name”, or paste just the names.',
      'which-column': 'This list can be read in more than one way. Which are the pupils’ names?',
      'which-class': 'This list holds more than one class. Which do you want?',
    },
    fileProblems: {
      unreadable:
        'That file can’t be read. Save it as .xlsx, CSV or text, or paste its names here.',
      'no-reader':
        'The file reader could not be loaded. Check your connection and open the file again, or paste its names here.',
    },
  },
  reminder: {
    never: 'Your classes’ results are only in this browser, and you have no backup yet.',
    since: (date: string) => `There are new results since your last backup, on ${date}.`,
  },
};
