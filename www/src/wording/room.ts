export const words = {
  qr: 'The link as a QR code',
  denseQr: 'This link is long, so phones must be close to read it. An unedited preset gives a simpler code.',
  noQr: (length: number, most: number) =>
    `This link has ${length.toLocaleString('en')} characters, and a QR code holds ${most.toLocaleString('en')}.`,
};
