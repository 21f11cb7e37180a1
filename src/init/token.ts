/** Which secret a new step takes its token from. No I/O. */
export interface Token {
  /** As the step says it. */
  value: string
  /** The secret that the user must set, if no old token is carried over. */
  newSecret?: string
}

/** `old` are the tokens of the steps that it replaces. A secret cannot be read back, so one that is in use is never set anew. */
export function chooseToken(old: (string | undefined)[], usual: string, workflows: string[]): Token {
  const [first] = old
  // Tokens that differ are each for one app, and one step now deploys them all.
  if (first && old.every((each) => each === first)) return { value: first }
  const text = workflows.join('\n')
  // A workflow of another repository may be given the usual one, though nothing here names it.
  const isInUse = (name: string): boolean =>
    new RegExp(`secrets\\W+${name}\\b`, 'i').test(text) || (name === usual && /secrets:\s*inherit/.test(text))
  let name = usual
  for (let count = 2; isInUse(name); count++) name = `${usual}_${count}`
  return { value: `\${{ secrets.${name} }}`, newSecret: name }
}
