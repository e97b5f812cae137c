export const caseEditName = (id: string): string => `case ${id}`;
