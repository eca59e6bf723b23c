/** What the controls say by themselves. */
export const words = {
  loading: 'Loading…',
  notLoaded:
    'This part of the page could not be loaded. Check the connection and reload: your edits are kept.',
  place: (line: number, column: number) => `Line ${line}, column ${column}`,
  cancel: 'Cancel',
  link: 'Link',
  clipboard: {
    copy: 'Copy link',
    copied: 'Copied',
    wasCopied: 'It is on the clipboard.',
    notCopied: 'The browser would not copy it. Select the link and copy it yourself.',
  },
  csv: {
    download: 'Download CSV',
    commas: ['With commas', 'For pandas, R, and spreadsheets that write 1.5'],
    semicolons: ['With semicolons', 'For spreadsheets that write 1,5'],
  },
};
