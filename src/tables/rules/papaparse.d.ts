// What we use of it. @types/papaparse would bring Node's types into the folders that are kept pure.
declare module 'papaparse' {
  interface Step {
    data: string[];
    errors: { type: 'Quotes' | 'Delimiter' | 'FieldMismatch' }[];
    meta: { cursor: number };
  }
  const Papa: {
    parse(
      text: string,
      config: {
        delimiter: string;
        newline: string;
        step: (row: Step) => void;
      },
    ): void;
    unparse(rows: string[][], config: { delimiter: string }): string;
  };
  export default Papa;
}
