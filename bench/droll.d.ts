declare module "droll" {
  const droll: { roll(formula: string): { total: number } };
  export default droll;
}
