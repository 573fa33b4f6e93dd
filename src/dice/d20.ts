/** Whether a d20 roll reaches its mark, where a natural 1 always fails and a natural 20 always passes. */
export function reaches(natural: number, bonus: number, mark: number): boolean {
  return natural + bonus >= mark ? natural > 1 : natural === 20;
}
