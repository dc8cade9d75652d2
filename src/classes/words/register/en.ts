export default {
  register: {
    pupils: 'Pupils',
    hint: 'A name a line, or paste your register.',
    count: (count: number): string =>
      count === 1 ? '1 name is ticked' : `${count} names are ticked`,
    openFile: 'Open a file',
    columnsUsed: (numbers: number[]): string =>
      `Names from ${numbers.length === 1 ? 'column' : 'columns'} ${numbers.join(', ')}`,
    columnsNote: 'Tick the column of names, or those of forenames and surnames.',
    whichColumns: 'This list can be read in more than one way. Which are the pupils’ names?',
    tooMany: (most: number) => `A class holds up to ${most} pupils. Use one class’s list.`,
    problems: {
      'no-names': 'No pupils’ names were found. Choose their column, or paste just the names.',
      unfinished: 'The list isn’t ready. Answer or mend what is marked above.',
    },
    reasons: {
      'no-name': () => 'no name',
      'no-id': () => 'no number or id, where the others have one',
      unlike: () => 'unlike the other lines',
      role: (role: string): string => (role ? `not a pupil: ${role}` : 'seems to be an adult'),
      left: (status: string) => `may have left: ${status}`,
      'too-long': (most: string) => `too long for a name, which has up to ${most} characters`,
      'same-id': (line: string) => `same id as line ${line}`,
      'same-name': (line: string) => `same name as line ${line}`,
      listed: () => 'already in the class',
    },
  },
  reminder: {
    never: 'Your classes’ results are only in this browser, and you have no backup yet.',
    since: (date: string) => `There are new results since your last backup, on ${date}.`,
  },
};
