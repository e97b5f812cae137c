export async function rulesCommand(): Promise<0> {
  return 0;
}
