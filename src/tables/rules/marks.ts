// What plain text can't say about a workbook, or about two lists in one box.

/** Starts a row that the workbook hides. */
export const HIDDEN = '// ';
/** Starts a part that is read by itself. One with a name is a sheet. */
export const PART = /^===(?: (.+) ===)?\s*$/;

export const partMark = (sheet?: string): string => (sheet ? `=== ${sheet} ===` : '===');
