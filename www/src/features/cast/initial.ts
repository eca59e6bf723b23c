/** The letter that stands for a team, so that colour is never all that tells teams apart. */
export function initial(name: string): string {
  const [first] = new Intl.Segmenter().segment(name);
  return first?.segment.toUpperCase() ?? '';
}
