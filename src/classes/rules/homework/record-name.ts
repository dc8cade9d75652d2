/** Apart from the record's rules, so that Home can ask whether there are any without fetching those. */
export const ATTEMPT_RECORD = {
  name: 'homework-attempt',
  store: 'homework-attempts',
  isPersonal: true,
} as const;
